"""Spectating: the list of live matches, and the news that anyone may follow."""
