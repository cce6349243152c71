"""The bots that come with the server. Each is an ordinary `move(state)`."""
