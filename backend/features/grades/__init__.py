"""A tournament's grade sheet and submissions, for its staff."""
