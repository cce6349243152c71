"""A user as others see them, and a copy of their data for themselves."""
