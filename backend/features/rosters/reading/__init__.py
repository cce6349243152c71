"""Reads the people in a roster file. It knows nothing of groups or accounts."""
