"""Tournaments between bots: entries, games and results."""
