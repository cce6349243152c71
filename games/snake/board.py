"""The grid, and the map that a seed gives."""

from functools import lru_cache

from games.chance import Chance
from games.interface import BadSetupError

Cell = tuple[int, int]
Walls = tuple[tuple[int, ...], ...]

ROWS, COLUMNS = 13, 14
STARTS: tuple[Cell, Cell] = ((ROWS - 2, 1), (1, COLUMNS - 2))
DIRECTIONS = ("up", "right", "down", "left")
DELTAS = ((-1, 0), (0, 1), (1, 0), (0, -1))
_INSIDE = [(row, column) for row in range(1, ROWS - 1) for column in range(1, COLUMNS - 1)]
_WALL_GROUPS = 5


def neighbour(cell: Cell, direction: int) -> Cell:
    down, right = DELTAS[direction]
    return cell[0] + down, cell[1] + right


@lru_cache(maxsize=64)  # A series plays each map twice, and a replay needs it several times.
def draw_walls(seed: int) -> Walls:
    """Generate the seed's random map, which is symmetrical and connects the two starts."""
    chance = Chance(seed)
    while True:
        free = _INSIDE.copy()
        for _ in range(_WALL_GROUPS):
            for cell in _mirrored(chance.pick(free)):
                free.remove(cell)
        if _starts_connected(set(free)):
            rows = [[1] * COLUMNS for _ in range(ROWS)]
            for row, column in free:
                rows[row][column] = 0
            return tuple(map(tuple, rows))


def read_walls(digits: object) -> Walls:
    """Parse a map written as one digit for each cell, row by row."""
    if not isinstance(digits, str) or len(digits) != ROWS * COLUMNS or digits.strip("01"):
        raise BadSetupError(f"the map must be {ROWS * COLUMNS} digits, each 0 or 1")
    free = {divmod(index, COLUMNS) for index, digit in enumerate(digits) if digit == "0"}
    if not free.issubset(_INSIDE) or not free.issuperset(STARTS):
        raise BadSetupError("the map needs a wall all round and both starts free")
    return tuple(tuple(map(int, digits[start : start + COLUMNS])) for start in range(0, len(digits), COLUMNS))


def write_walls(walls: Walls) -> str:
    return "".join(["01"[cell] for row in walls for cell in row])


def _mirrored(cell: Cell) -> set[Cell]:
    row, column = cell
    return {(r, c) for r in (row, ROWS - 1 - row) for c in (column, COLUMNS - 1 - column)}


def _starts_connected(unreached: set[Cell]) -> bool:
    edge = [STARTS[0]] if STARTS[0] in unreached else []
    while edge:
        row, column = edge.pop()
        if (row, column) == STARTS[1]:
            return True
        # Up and right last, so that they are tried first.
        for cell in ((row + 1, column), (row, column - 1), (row - 1, column), (row, column + 1)):
            if cell in unreached:
                unreached.remove(cell)
                edge.append(cell)
    return False
