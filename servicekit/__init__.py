"""What all four services need: the service token, health, logging and the HTTP server."""
