"""A bot as a set of files: the limits, and reading one from a folder or an archive."""
