"""What a bot can see from its seat."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from games.royale.geometry import TURN, squared
from games.royale.ground import SPEED, is_solid, tile_at
from games.royale.heroes import Kind
from games.royale.world import Hero, Pet, World

Point = tuple[int, int]
_SCREEN_RIGHT, _SCREEN_DOWN = 5000, 3150
"""How far a laptop's screen reaches from the hero in its middle."""
_SIGHT_STEP = 100


class Enemy(NamedTuple):
    """What the screen shows of another hero, or of its pet, which has no `kind`."""

    seat: int
    kind: Kind | None
    at: Point
    hp: int
    cubes: int
    distance: float


def is_on_screen(hero: Hero, x: int, y: int) -> bool:
    return abs(x - hero.x) <= _SCREEN_RIGHT and abs(y - hero.y) <= _SCREEN_DOWN


def visible_enemies(world: World, hero: Hero) -> list[Enemy]:
    """Return the enemies that are on the hero's screen and not hidden, nearest first."""
    enemies = []
    bodies: list[Hero | Pet] = [*world.alive(), *world.pets]
    for body in bodies:
        if body.seat != hero.seat and not body.hidden and is_on_screen(hero, body.x, body.y):
            kind, cubes = (body.kind, body.cubes) if isinstance(body, Hero) else (None, 0)
            distance = math.hypot(body.x - hero.x, body.y - hero.y)
            enemies.append(Enemy(body.seat, kind, (body.x, body.y), body.hp, cubes, distance))
    return sorted(enemies, key=lambda enemy: enemy.distance)


def velocity(now: Enemy, before: list[Enemy], ticks_ago: int) -> tuple[float, float]:
    """Return how far an enemy walks in a tick, or zero if it has only just appeared or is in a rush."""
    was = next((each.at for each in before if (each.seat, each.kind) == (now.seat, now.kind)), now.at)
    dx, dy = (now.at[0] - was[0]) / ticks_ago, (now.at[1] - was[1]) / ticks_ago
    return (dx, dy) if max(abs(dx), abs(dy)) <= SPEED else (0, 0)


def tiles_with(tiles: bytes, kind: int) -> Iterator[int]:
    tile = -1
    while (tile := tiles.find(kind, tile + 1)) >= 0:
        yield tile


def can_hit(tiles: bytes, start: Point, target: Point, within: int) -> bool:
    """Return whether the target is in range, with nothing solid before its tile."""
    (x, y), dx, dy = start, target[0] - start[0], target[1] - start[1]
    if squared(dx, dy) > within**2:
        return False
    steps, end = math.isqrt(squared(dx, dy)) // _SIGHT_STEP + 1, tile_at(*target)
    between = (tile_at(x + dx * step // steps, y + dy * step // steps) for step in range(1, steps))
    return all(tile == end or not is_solid(tiles, tile) for tile in between)


def angle_to(start: Point, target: Point) -> int:
    return round(math.atan2(target[1] - start[1], target[0] - start[0]) / math.tau * TURN) % TURN
