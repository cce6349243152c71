"""What the server says of itself: its health and its public address."""
