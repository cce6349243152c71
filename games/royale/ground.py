"""The tiles, and walking among them. The browser repeats `walk` to predict its own hero."""

from functools import cache

from games.royale.geometry import squared
from games.royale.maps import MAPS

COLUMNS, ROWS, TILE, BORDER = 50, 40, 300, 3
FLOOR, BUSH, WALL, CRATE, OUTSIDE = b".*#o "
SPEED = 25
BODY = 100
"""Half the side of a hero's or pet's square collision box."""
_CORNER_SLIDE = 125
_SOLID = frozenset((WALL, CRATE, OUTSIDE))


@cache
def tiles_of(name: str) -> bytes:
    """Return the map's tiles with their border, row by row."""
    edge = [""] * BORDER
    return "".join(row.center(COLUMNS) for row in (*edge, *MAPS[name].split(), *edge)).encode()


def tile_at(x: int, y: int) -> int:
    return y // TILE * COLUMNS + x // TILE


def centre_of(tile: int) -> tuple[int, int]:
    row, column = divmod(tile, COLUMNS)
    return column * TILE + TILE // 2, row * TILE + TILE // 2


def ring_of(tile: int) -> int:
    """Return the tile's distance from the edge of the grid, which is 0 for the outermost ring."""
    row, column = divmod(tile, COLUMNS)
    return min(row, column, ROWS - 1 - row, COLUMNS - 1 - column)


def is_solid(tiles: bytes, tile: int) -> bool:
    return tiles[tile] in _SOLID


def in_bounds(x: int, y: int) -> bool:
    return BORDER * TILE <= x < (COLUMNS - BORDER) * TILE and BORDER * TILE <= y < (ROWS - BORDER) * TILE


def fits(tiles: bytes, x: int, y: int) -> bool:
    """Return whether a body at (x, y) overlaps no solid tile."""
    left, right = (x - BODY) // TILE, (x + BODY - 1) // TILE
    top, bottom = (y - BODY) // TILE * COLUMNS, (y + BODY - 1) // TILE * COLUMNS
    return _SOLID.isdisjoint((tiles[top + left], tiles[top + right], tiles[bottom + left], tiles[bottom + right]))


def nearest_fit(tiles: bytes, x: int, y: int) -> tuple[int, int]:
    """Return (x, y) if a body fits there, or else the centre of the nearest open tile."""
    if fits(tiles, x, y):
        return x, y
    open_ground = (centre_of(tile) for tile in range(len(tiles)) if tiles[tile] not in _SOLID)
    return min(open_ground, key=lambda centre: squared(centre[0] - x, centre[1] - y))


def walk(tiles: bytes, x: int, y: int, dx: int, dy: int) -> tuple[int, int]:
    """Return the position after one tick of walking.

    Each axis is blocked separately, and walking straight at a corner slides round it.
    """
    start = x, y
    if dx and fits(tiles, x + dx * SPEED, y):
        x += dx * SPEED
    if dy and fits(tiles, x, y + dy * SPEED):
        y += dy * SPEED
    if (x, y) == start and bool(dx) != bool(dy):
        for aside in range(SPEED, _CORNER_SLIDE + 1, SPEED):
            for across_x, across_y in (dy, dx), (-dy, -dx):
                gets_past = fits(tiles, x + dx * SPEED + across_x * aside, y + dy * SPEED + across_y * aside)
                if gets_past and fits(tiles, x + across_x * SPEED, y + across_y * SPEED):
                    return x + across_x * SPEED, y + across_y * SPEED
    return x, y
