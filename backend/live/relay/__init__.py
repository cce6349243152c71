"""Relaying between a socket on one backend and a match on another."""
