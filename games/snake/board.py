"""The grid, and the map that a seed gives."""

from bisect import bisect_left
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
# A map is drawn on a flat array of its cells, row by row.
_INSIDE_INDEXES = [row * COLUMNS + column for row, column in _INSIDE]
_LAST_INDEX = ROWS * COLUMNS - 1
_EMPTY_MAP = bytes(index not in _INSIDE_INDEXES for index in range(ROWS * COLUMNS))
_DIGITS = bytes.maketrans(b"\0\1", b"01")


def neighbour(cell: Cell, direction: int) -> Cell:
    down, right = DELTAS[direction]
    return cell[0] + down, cell[1] + right


@lru_cache(maxsize=64)  # A series plays each map twice, and a replay needs it several times.
def draw_walls(seed: int) -> Walls:
    """Generate the seed's random map, which is symmetrical and connects the two starts."""
    chance = Chance(seed)
    while True:
        free = _INSIDE_INDEXES.copy()
        cells = bytearray(_EMPTY_MAP)
        for _ in range(_WALL_GROUPS):
            for index in _mirrored(chance.pick(free)):
                del free[bisect_left(free, index)]
                cells[index] = 1
        if _starts_connected(cells.copy()):
            return tuple([tuple(cells[start : start + COLUMNS]) for start in range(0, len(cells), COLUMNS)])


def read_walls(digits: object) -> Walls:
    """Parse a map written as one digit for each cell, row by row."""
    if not isinstance(digits, str) or len(digits) != ROWS * COLUMNS or digits.strip("01"):
        raise BadSetupError(
            f"the map must be {ROWS * COLUMNS} digits, each 0 or 1", f"地图应是 {ROWS * COLUMNS} 位数字，每位为 0 或 1"
        )
    free = {divmod(index, COLUMNS) for index, digit in enumerate(digits) if digit == "0"}
    if not free.issubset(_INSIDE) or not free.issuperset(STARTS):
        raise BadSetupError(
            "the map needs a wall all round and both starts free", "地图四周必须是墙，且两个起点不能是墙"
        )
    return tuple(tuple(map(int, digits[start : start + COLUMNS])) for start in range(0, len(digits), COLUMNS))


def write_walls(walls: Walls) -> str:
    return b"".join(map(bytes, walls)).translate(_DIGITS).decode()


def _mirrored(index: int) -> set[int]:
    row, column = divmod(index, COLUMNS)
    opposite = row * COLUMNS + COLUMNS - 1 - column
    return {index, opposite, _LAST_INDEX - index, _LAST_INDEX - opposite}


def _starts_connected(blocked: bytearray) -> bool:
    start, goal = (row * COLUMNS + column for row, column in STARTS)
    edge = [] if blocked[start] else [start]
    while edge:
        index = edge.pop()
        if index == goal:
            return True
        # Up and right last, so that they are tried first.
        for near in (index + COLUMNS, index - 1, index - COLUMNS, index + 1):
            if not blocked[near]:
                blocked[near] = 1
                edge.append(near)
    return False
