"""Draws a position as text or as an image."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.gomoku import rules as gomoku
from games.snake import rules as snake

Image = NDArray[np.uint8]
_Colour = tuple[int, int, int]
_TILE_PIXELS = 32  # Even, as video encoders need.


class Tile(NamedTuple):
    """A cell's look: a character in text, and a disc on a square in an image."""

    character: str
    square: _Colour
    disc: _Colour = (0, 0, 0)
    radius: int = 0


Grid = list[list[Tile]]

_GRASS, _WOOD = (170, 215, 81), (222, 184, 120)
_GROUND = (Tile(".", _GRASS), Tile("#", (120, 80, 40)))
_BODIES = (Tile("a", _GRASS, (72, 118, 236), 14), Tile("b", _GRASS, (240, 72, 72), 14))
_HEADS = (Tile("A", _GRASS, (24, 56, 160), 16), Tile("B", _GRASS, (160, 16, 16), 16))
_POINT = Tile(".", _WOOD, (110, 80, 40), 2)
_STONES = (Tile("X", _WOOD, (20, 20, 20), 14), Tile("O", _WOOD, (250, 250, 250), 14))


def draw_snake(position: snake.Position) -> Grid:
    grid = [[_GROUND[wall] for wall in row] for row in position.walls]
    for body, tile in zip(position.bodies, _BODIES, strict=True):
        for row, column in body:
            grid[row][column] = tile
    for ((row, column), *_), tile in zip(position.bodies, _HEADS, strict=True):
        grid[row][column] = tile
    return grid


def draw_gomoku(position: gomoku.Position) -> Grid:
    grid = [[_POINT] * gomoku.SIZE for _ in range(gomoku.SIZE)]
    for number, (row, column) in enumerate(position.stones):
        grid[row][column] = _STONES[number % 2]
    return grid


def as_text(grid: Grid) -> str:
    return "".join(" ".join(tile.character for tile in row) + "\n" for row in grid)


def as_image(grid: Grid) -> Image:
    return np.vstack([np.hstack([_pixels(tile) for tile in row]) for row in grid])


@cache
def _pixels(tile: Tile) -> Image:
    offsets = np.arange(_TILE_PIXELS) - (_TILE_PIXELS - 1) / 2
    inside = np.hypot(offsets[:, None], offsets) < tile.radius
    return np.where(inside[..., None], tile.disc, tile.square).astype(np.uint8)
