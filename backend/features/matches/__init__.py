"""Matches in the database: opening, saving and settling them, and their lists and replays."""
