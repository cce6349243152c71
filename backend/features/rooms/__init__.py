"""Rooms: unrated matches among people who share a code."""
