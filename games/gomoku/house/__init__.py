"""Gomoku's built-in bots. Each is an ordinary `move(state)`."""
