"""Finds tables whose header says which columns are private."""
