"""The house bots. They use only what a player in their seat would see, and are not part of the rules."""
