"""One step of snake: move both snakes, then check for collisions."""

from typing import NamedTuple

from games.snake.board import COLUMNS, ROWS, STARTS, Cell, Walls, neighbour

Body = tuple[Cell, ...]
_DIGITS = "0123"
_NEIGHBOURS = [
    [tuple(neighbour((row, column), direction) for direction in range(4)) for column in range(COLUMNS)]
    for row in range(ROWS)
]
"""By row, column and direction. All matches share these cells, which saves each a tuple a move."""


class Position(NamedTuple):
    """The state of a snake match."""

    walls: Walls
    digits: str
    """The walls as text, kept because every bot input holds them."""
    bodies: tuple[Body, Body] = ((STARTS[0],), (STARTS[1],))
    """Each snake's cells, head first."""
    moves: tuple[str, str] = ("", "")
    """Each snake's moves so far, one digit for each step."""
    causes: tuple[str | None, str | None] = (None, None)

    @property
    def steps(self) -> int:
        return len(self.moves[0])


def grows(step: int) -> bool:
    return step <= 10 or step % 3 == 1


def advance(position: Position, first: int | None, second: int | None) -> Position:
    if first is None or second is None:
        # The board stays as it is, so a move into a wall still beats no move.
        return position._replace(causes=("timeout" if first is None else None, "timeout" if second is None else None))
    walls, digits, (a, b), (moves_a, moves_b), _ = position
    tail = None if grows(len(moves_a) + 1) else -1
    (row_a, column_a), (row_b, column_b) = a[0], b[0]
    a = (_NEIGHBOURS[row_a][column_a][first], *a[:tail])
    b = (_NEIGHBOURS[row_b][column_b][second], *b[:tail])
    moves = moves_a + _DIGITS[first], moves_b + _DIGITS[second]
    return Position(walls, digits, (a, b), moves, (_collision(walls, a, b), _collision(walls, b, a)))


def _collision(walls: Walls, body: Body, other: Body) -> str | None:
    head = body[0]
    if walls[head[0]][head[1]]:
        return "wall"
    if head in body[1:]:
        return "self"
    if head in other:
        return "head_on" if head == other[1] and other[0] == body[1] else "opponent"
    return None
