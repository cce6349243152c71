"""The test positions that are kept for a bot, and the check of each new version against them."""
