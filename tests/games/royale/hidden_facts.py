"""Tells the contract tests what Arena Royale hides from viewers."""

from dataclasses import replace


def variants(world):
    """Yield a copy of the world with each hidden hero or pet moved and weakened, and the viewers who may not know."""
    for body in (each for each in (*world.heroes, *world.pets) if each.hidden):
        other = replace(body, x=body.x + 25, y=body.y - 25, hp=body.hp - 1)
        heroes, pets = ([other if each is body else each for each in kind] for kind in (world.heroes, world.pets))
        events = [each._replace(x=other.x, amount=1) if each.subject is body else each for each in world.events]
        unaware = [None, *(seat for seat in range(len(heroes)) if seat != body.seat)]
        yield replace(world, heroes=heroes, pets=pets, events=events, public_view=None), unaware
