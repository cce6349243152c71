"""The commands that use a site from the terminal."""
