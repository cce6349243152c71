"""The bots that users write: their versions, their limits, and their moves in live matches."""
