"""The trophies that a match earns."""

from games.royale.world import Hero, World

FULL_ROOM = (10, 8, 7, 6, 5, 4, 3, 2, 0, 0)
"""The trophies for each place in a room of ten."""
EARLY_TICKS = 600
"""Outlasting one who gives up before this earns nothing in a smaller room, or a second account would be a gift."""


def trophy_table(seats: int) -> tuple[int, ...]:
    """Return the trophies for each place, if nobody ties or gives up."""
    return FULL_ROOM if seats == len(FULL_ROOM) else tuple(reversed(range(seats)))


def trophies_by_place(hero: Hero) -> int:
    return 0 if _gave_up(hero) else FULL_ROOM[(hero.place or 1) - 1]


def trophies_of(world: World, hero: Hero) -> int:
    """Return the trophies of a hero that is out or has won."""
    if len(world.heroes) == len(FULL_ROOM) or _gave_up(hero):
        return trophies_by_place(hero)
    outlasted = (each for each in world.heroes if each.place > hero.place)
    return sum(not (_gave_up(each) and each.out_at < EARLY_TICKS) for each in outlasted)


def _gave_up(hero: Hero) -> bool:
    return hero.hurt_by == ("resigned", None)
