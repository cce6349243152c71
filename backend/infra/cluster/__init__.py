"""Several backends as one cluster: membership, messages between backends, and events."""
