"""Uploaded programs that speak the Gomocup protocol instead of having a `move`."""
