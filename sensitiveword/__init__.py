"""Masks private data in text."""
