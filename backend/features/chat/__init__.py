"""Chat in rooms and matches: users' lines, and the server's notices beside them."""
