"""The server's health check and its public address."""
