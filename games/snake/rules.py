"""One step of snake: move both snakes, then check for collisions."""

from dataclasses import dataclass, replace

from games.snake.board import STARTS, Cell, Walls, neighbour

Body = tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Position:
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
        return replace(position, causes=("timeout" if first is None else None, "timeout" if second is None else None))
    growing = grows(len(position.moves[0]) + 1)
    a, b = _slide(position.bodies[0], first, growing), _slide(position.bodies[1], second, growing)
    return Position(
        position.walls,
        position.digits,
        (a, b),
        (f"{position.moves[0]}{first}", f"{position.moves[1]}{second}"),
        (_collision(position.walls, a, b), _collision(position.walls, b, a)),
    )


def _slide(body: Body, direction: int, growing: bool) -> Body:
    return (neighbour(body[0], direction),) + (body if growing else body[:-1])


def _collision(walls: Walls, body: Body, other: Body) -> str | None:
    head = body[0]
    if walls[head[0]][head[1]]:
        return "wall"
    if head in body[1:]:
        return "self"
    if head in other:
        return "head_on" if head == other[1] and other[0] == body[1] else "opponent"
    return None
