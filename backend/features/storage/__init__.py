"""What one user may store: the limits, their use, and ways to free space."""
