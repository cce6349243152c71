"""What all four services need: the service token, health, settings, logging, metrics and the HTTP server."""
