"""The rated queue, practice matches and test runs."""
