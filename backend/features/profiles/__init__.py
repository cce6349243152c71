"""Public profiles, avatars, and the export of a user's own data."""
