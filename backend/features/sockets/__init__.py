"""The two WebSocket endpoints: /api/v1/ws for players, and /api/v1/ws/watch for spectators."""
