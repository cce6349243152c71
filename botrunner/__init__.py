"""Compiles and runs bots, in the sandbox."""
