"""Trains the tagger. It is not part of the installed package."""
