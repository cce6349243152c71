"""Starts processes that can reach nothing of the host. See docs/sandbox.md."""
