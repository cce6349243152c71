"""A tournament's report of similar code, for its staff."""
