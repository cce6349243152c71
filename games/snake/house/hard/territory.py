"""What a position is worth: each snake gets the cells that it can reach first."""

import math
from collections.abc import Iterable

from games.snake.house.hard.bitboard import BIT, RIM, SAME_COLOUR, links, spread

HORIZON = 20
"""How many steps the flood fill looks ahead."""

# The weights were chosen by self-play. A cell costs a little more than one link earns, so corridors, with one link a
# cell, add nothing, and chambers, with nearly two, are what counts: a snake can turn round and wait in them.
_PER_LINK = 12
_PER_CELL = -15
# Beside the outer wall a snake is easily cut off.
_PER_RIM_CELL = -7
# A few cells more mean life or death to a snake that has five, and little to one that has fifty.
_BY_SIZE = tuple(round(200 * math.log(size + 2)) + _PER_CELL * size for size in range(len(BIT)))


def lead(mine: int, theirs: int, free: int, freed: Iterable[int]) -> int:
    """Return how much better our territory is than theirs. `freed` has the cells that come free on each step."""
    my_cells, their_cells = divide(mine, theirs, free, freed)
    return _worth(my_cells) - _worth(their_cells)


def divide(mine: int, theirs: int, free: int, freed: Iterable[int]) -> tuple[int, int]:
    """Flood the board from both heads, and return the cells that each reaches first.

    A snake can't stand still, so neither does the flood: it passes a body only if the tail has gone when it arrives.

    The heads start on opposite colours of a chessboard, and each step changes both. So the two floods never meet on
    a cell and can run as one, and the step on which a cell was reached tells by its colour who got there.
    """
    front = BIT[mine] | BIT[theirs]
    even, odd = front, 0
    for step, cells in enumerate(freed, 1):
        free |= cells
        front = spread(front) & free
        if not front:
            break
        free ^= front
        if step % 2:
            odd |= front
        else:
            even |= front
    my_colour, their_colour = SAME_COLOUR[mine], SAME_COLOUR[theirs]
    return even & my_colour | odd & their_colour, even & their_colour | odd & my_colour


def _worth(cells: int) -> int:
    return _BY_SIZE[cells.bit_count()] + _PER_LINK * links(cells) + _PER_RIM_CELL * (cells & RIM).bit_count()
