"""Decides who plays whom."""
