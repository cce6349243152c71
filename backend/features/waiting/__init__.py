"""Tells callers their place in line."""
