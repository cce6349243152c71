"""The league, in which entered bots play on in the background, and duels against its bots."""
