"""A package for each feature. Each imports only those before it in the order that pyproject.toml declares."""
