"""Whole programs for classic snake servers, which read the position as one line and print a move."""
