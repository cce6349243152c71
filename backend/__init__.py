"""The backend: the only public service, and the only one that stores anything."""
