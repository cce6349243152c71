"""Live matches and news, for anyone."""
