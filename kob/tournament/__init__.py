"""Plays a tournament on this machine, with no server."""
