"""HTTP clients for the three small services."""
