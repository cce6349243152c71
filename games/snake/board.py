"""The grid, and the map that a seed gives."""

from collections.abc import Set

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


def draw_walls(seed: int) -> Walls:
    chance = Chance(seed)
    while True:
        free = set(_INSIDE)
        for _ in range(_WALL_GROUPS):
            free -= _mirrored(chance.pick([cell for cell in _INSIDE if cell in free]))
        if _starts_connected(free):
            return tuple(tuple(int((row, column) not in free) for column in range(COLUMNS)) for row in range(ROWS))


def read_walls(digits: object) -> Walls:
    """From one digit a cell, row by row."""
    if not isinstance(digits, str) or len(digits) != ROWS * COLUMNS or digits.strip("01"):
        raise BadSetupError(f"the map must be {ROWS * COLUMNS} digits, each 0 or 1")
    free = {divmod(index, COLUMNS) for index, digit in enumerate(digits) if digit == "0"}
    if not free.issubset(_INSIDE) or not free.issuperset(STARTS):
        raise BadSetupError("the map needs a wall all round and both starts free")
    return tuple(tuple(map(int, digits[start : start + COLUMNS])) for start in range(0, len(digits), COLUMNS))


def write_walls(walls: Walls) -> str:
    return "".join(str(cell) for row in walls for cell in row)


def _mirrored(cell: Cell) -> set[Cell]:
    row, column = cell
    return {(r, c) for r in (row, ROWS - 1 - row) for c in (column, COLUMNS - 1 - column)}


def _starts_connected(free: Set[Cell]) -> bool:
    reached: set[Cell] = set()
    edge = {STARTS[0]} & free
    while edge:
        reached |= edge
        edge = ({neighbour(cell, direction) for cell in edge for direction in range(4)} & free) - reached
    return STARTS[1] in reached
