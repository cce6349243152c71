"""Tournaments, with no I/O: who plays whom, the standings and the grade sheet."""
