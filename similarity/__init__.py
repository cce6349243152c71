"""Finds code that bots have in common."""
