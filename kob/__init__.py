"""The command line, and the launcher of the four services."""
