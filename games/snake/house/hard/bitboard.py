"""Bitboards: a cell is a number, counted row by row, and a set of cells is an integer with those bits set.

One shift then moves a whole set by a step. The wall all round keeps it from wrapping into the next row.
"""

from collections.abc import Iterable, Sequence

from games.snake.board import COLUMNS, DELTAS, ROWS

_CELLS = range(ROWS * COLUMNS)

BIT = tuple(1 << cell for cell in _CELLS)
OFFSETS = tuple(down * COLUMNS + right for down, right in DELTAS)
"""What each direction adds to a cell."""
_NEIGHBOURS = tuple(tuple(cell + offset for offset in OFFSETS if cell + offset in _CELLS) for cell in _CELLS)
AROUND = tuple(sum(BIT[neighbour] for neighbour in neighbours) for neighbours in _NEIGHBOURS)

_BLACK = sum(BIT[cell] for cell in _CELLS if sum(divmod(cell, COLUMNS)) % 2)
SAME_COLOUR = tuple(_BLACK if BIT[cell] & _BLACK else sum(BIT) ^ _BLACK for cell in _CELLS)
"""For each cell, all those of its colour on a chessboard."""
RIM = sum(BIT[cell] for cell in _CELLS if cell // COLUMNS in (1, ROWS - 2) or cell % COLUMNS in (1, COLUMNS - 2))
"""The rows and columns beside the outer wall."""


def index_of(cell: Sequence[int]) -> int:
    row, column = cell
    return row * COLUMNS + column


def open_cells(walls: Iterable[Iterable[int]], taken: Iterable[int]) -> int:
    flat = (wall for row in walls for wall in row)
    return sum(bit for bit, wall in zip(BIT, flat, strict=True) if not wall) & ~sum(BIT[cell] for cell in taken)


def exits(cell: int, free: int) -> list[int]:
    return [neighbour for neighbour in _NEIGHBOURS[cell] if BIT[neighbour] & free]


def spread(cells: int) -> int:
    """Return every cell next to one of `cells`."""
    # Three shifts do for four directions: each cell is paired with the one below and to its left, and the pair goes
    # up, which gives up and left, and then right, which gives right and down.
    pairs = cells | cells << COLUMNS - 1
    return pairs >> COLUMNS | pairs << 1


def links(cells: int) -> int:
    """Count the pairs of adjacent cells in the set."""
    return (cells & cells << 1).bit_count() + (cells & cells << COLUMNS).bit_count()
