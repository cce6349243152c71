"""Pure rules and house bots, a package a game."""
