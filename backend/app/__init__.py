"""The composition root: it builds every service, mounts the routes, and starts and stops the backend."""
