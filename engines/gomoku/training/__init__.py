"""Trains the Gomoku engine's network by self-play, and tests changes to the engine."""
