"""Running a bot on a position from a match."""
