"""The games' rules and house bots, one package for each game. Nothing here does I/O."""
