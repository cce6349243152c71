"""Counts stones in windows. A window is five points in a line, identified by its index in `_WINDOWS`."""

from functools import cache

from games.chance import Chance
from games.gomoku.rules import DIRECTIONS, FIVE, SIZE, Point, on_board
from games.interface import Json

_WINDOWS = [
    [(row + down * along, column + right * along) for along in range(FIVE)]
    for down, right in DIRECTIONS
    for row in range(SIZE)
    for column in range(SIZE)
    if on_board(row + down * (FIVE - 1), column + right * (FIVE - 1))
]


@cache
def windows_through(point: Point) -> list[int]:
    return [number for number, points in enumerate(_WINDOWS) if point in points]


def count_stones(state: Json) -> list[tuple[int, int]]:
    """Count our stones and the opponent's in each window."""
    board = state["board"]
    held = ([board[row][column] for row, column in points] for points in _WINDOWS)
    return [(stones.count(1), stones.count(2)) for stones in held]


def near_stones(state: Json) -> list[Point]:
    """Return the empty points within two rows and two columns of a stone."""
    near = {
        (row, column)
        for stone_row, stone_column in state["stones"]
        for row in range(max(stone_row - 2, 0), min(stone_row + 3, SIZE))
        for column in range(max(stone_column - 2, 0), min(stone_column + 3, SIZE))
        if not state["board"][row][column]
    }
    return sorted(near)


def chance_for(state: Json) -> Chance:
    """Return a random number generator that differs for each move of each match."""
    return Chance(state["seed"] * SIZE**2 + len(state["stones"]))
