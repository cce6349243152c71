"""The board as numbered cells, and every five cells in a line."""

from games.chance import Chance
from games.gomoku.rules import DIRECTIONS, FIVE, SIZE, Point, on_board
from games.interface import Json

CELLS = range(SIZE * SIZE)
WINDOWS = [
    tuple((row + down * along) * SIZE + column + right * along for along in range(FIVE))
    for down, right in DIRECTIONS
    for row in range(SIZE)
    for column in range(SIZE)
    if on_board(row + down * (FIVE - 1), column + right * (FIVE - 1))
]
THROUGH: list[list[int]] = [[] for _ in CELLS]
"""For each cell, the numbers of the windows that hold it."""
for _number, _window in enumerate(WINDOWS):
    for _cell in _window:
        THROUGH[_cell].append(_number)


def point_of(cell: int) -> Point:
    return divmod(cell, SIZE)


def cells_of(state: Json) -> list[int]:
    """0 is empty, 1 ours and 2 theirs."""
    return [stone for row in state["board"] for stone in row]


def near_stones(state: Json) -> list[int]:
    """The empty cells within two rows and two columns of a stone."""
    near = {
        row * SIZE + column
        for stone_row, stone_column in state["stones"]
        for row in range(max(stone_row - 2, 0), min(stone_row + 3, SIZE))
        for column in range(max(stone_column - 2, 0), min(stone_column + 3, SIZE))
        if not state["board"][row][column]
    }
    return sorted(near)


def chance_for(state: Json) -> Chance:
    """Another for each move of each match."""
    return Chance(state["seed"] * len(CELLS) + len(state["stones"]))
