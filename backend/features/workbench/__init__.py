"""Running a bot on one position."""
