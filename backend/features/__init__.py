"""A package for each feature. One imports only those before it in the order that pyproject.toml declares."""
