"""For the contract suite."""

from dataclasses import replace


def variants(world):
    """Each hidden hero or pet as if it were elsewhere and weaker, with the viewers who may not know."""
    for body in (each for each in (*world.heroes, *world.pets) if each.hidden):
        other = replace(body, x=body.x + 25, y=body.y - 25, hp=body.hp - 1)
        heroes, pets = ([other if each is body else each for each in kind] for kind in (world.heroes, world.pets))
        events = [each._replace(x=other.x, amount=1) if each.subject is body else each for each in world.events]
        unaware = [None, *(seat for seat in range(len(heroes)) if seat != body.seat)]
        yield replace(world, heroes=heroes, pets=pets, events=events, shown=None), unaware
