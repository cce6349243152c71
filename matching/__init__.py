"""The matching service, which pairs the players who wait in a queue."""
