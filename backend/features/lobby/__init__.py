"""How a match comes about: the queue, and practice against house bots."""
