"""Pathfinding for pets and house bots, by breadth-first search.

A set of tiles is one integer, so each ring of the search takes four shifts.
"""

from collections.abc import Iterable
from functools import lru_cache

from games.royale.geometry import sign
from games.royale.ground import BODY, BUSH, COLUMNS, FLOOR, SPEED, TILE, centre_of, tile_at

Route = tuple[int, ...]
"""The tiles still to walk through, the next one last."""
_OPEN_AS_ONES = bytes(b"01"[kind in (FLOOR, BUSH)] for kind in range(256))
_LEEWAY = TILE // 2 - BODY


@lru_cache(maxsize=256)
def _open_tiles(tiles: bytes) -> int:
    return int(tiles.translate(_OPEN_AS_ONES)[::-1], 2)


def find_route(tiles: bytes, start: int, goals: Iterable[int]) -> Route:
    """Return the route to the nearest goal, which may be solid. It is empty at a goal, or if none is reachable."""
    wanted, walkable = sum(1 << goal for goal in set(goals)), _open_tiles(tiles)
    rings, seen = [1 << start], 1 << start
    while not (found := rings[-1] & wanted):
        edge = rings[-1]
        if not (ring := (edge << 1 | edge >> 1 | edge << COLUMNS | edge >> COLUMNS) & (walkable | wanted) & ~seen):
            return ()
        rings.append(ring)
        seen |= ring
    route = [(found & -found).bit_length() - 1]
    for ring in reversed(rings[:-1]):
        here = route[-1]
        down, right = start // COLUMNS - here // COLUMNS, start % COLUMNS - here % COLUMNS
        # Along the dominant axis first.
        steps = (1, -1, COLUMNS, -COLUMNS) if abs(right) > abs(down) else (COLUMNS, -COLUMNS, 1, -1)
        route.append(next(here + step for step in steps if ring >> (here + step) & 1))
    return tuple(route[:-1])


def follow(route: Route, x: int, y: int, goal: tuple[int, int]) -> tuple[Route, int, int]:
    """Return the rest of the route and the direction to walk in, which is straight at the goal once the route ends."""
    here = tile_at(x, y)
    if here in route[-2:]:
        route = route[: route.index(here)]
    to_x, to_y = centre_of(route[-1]) if route else goal
    leeway = _LEEWAY if route else SPEED
    return route, sign(to_x - x) * (abs(to_x - x) > leeway), sign(to_y - y) * (abs(to_y - y) > leeway)
