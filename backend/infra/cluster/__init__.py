"""Several backends as one site: who they are, and how they talk."""
