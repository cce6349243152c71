"""The notices that the operator posts for all users."""
