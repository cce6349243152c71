"""Stored matches and their replays."""
