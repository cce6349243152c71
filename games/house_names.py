"""The names of house bots in a game with characters: `tamer` is the default bot, and `easy-tamer` the easy one."""

EASY = "easy-"


def character_of(house: str) -> str:
    """Return the character that a house bot plays."""
    return house.removeprefix(EASY)
