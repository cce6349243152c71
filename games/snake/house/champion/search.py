"""Alpha-beta over bitboards, deepened until a budget of positions is spent."""

from games.interface import Json
from games.snake.board import COLUMNS, neighbour
from games.snake.rules import grows

_BUDGET = 600
_DEEPEST = 30
_HORIZON = 16
_WIN = 10_000


def best_direction(state: Json) -> int:
    you, opponent = ([1 << row * COLUMNS + column for row, column in state[side]] for side in ("you", "opponent"))
    walls = (wall for row in state["walls"] for wall in row)
    free = sum(1 << index for index, wall in enumerate(walls) if not wall) & ~sum(you) & ~sum(opponent)
    trail = [mine | theirs for mine, theirs in zip(you, opponent, strict=False)]
    opens = [
        0 if grows(state["step"] + ahead) or not trail else trail.pop() for ahead in range(_DEEPEST + _HORIZON + 1)
    ]
    spent = 0

    def exits(head: int, free: int) -> list[int]:
        return [cell for cell in (head >> COLUMNS, head << 1, head << COLUMNS, head >> 1) if cell & free]

    def territory(mine: int, theirs: int, free: int, ply: int) -> int:
        for opened in opens[ply : ply + _HORIZON]:
            free |= opened
            mine |= (mine << 1 | mine >> 1 | mine << COLUMNS | mine >> COLUMNS) & free
            theirs |= (theirs << 1 | theirs >> 1 | theirs << COLUMNS | theirs >> COLUMNS) & free
            free &= ~(mine | theirs)
        return mine.bit_count() - theirs.bit_count()

    def worst(mine: int, theirs: int, free: int, ply: int, depth: int, alpha: int, beta: int) -> int:
        nonlocal spent
        value = _WIN - ply
        for reply in exits(theirs, free):
            spent += 1
            rest = free ^ mine ^ reply
            value = min(value, best(mine, reply, rest, ply + 1, depth - 1, alpha, min(beta, value)))
            if value <= alpha:
                break
        return value

    def best(mine: int, theirs: int, free: int, ply: int, depth: int, alpha: int, beta: int) -> int:
        free |= opens[ply]
        if not exits(mine, free):
            return ply - _WIN if exits(theirs, free) else 0
        if depth == 0 or spent > _BUDGET:
            return territory(mine, theirs, free, ply)
        value = -_WIN
        for cell in exits(mine, free):
            value = max(value, worst(cell, theirs, free, ply, depth, max(alpha, value), beta))
            if value >= beta:
                break
        return value

    free |= opens[0]
    around = (neighbour(state["you"][0], direction) for direction in range(4))
    cells = [1 << row * COLUMNS + column for row, column in around]
    safe = [direction for direction in range(4) if cells[direction] & free]
    choice = safe[0] if safe else 0
    for depth in range(1, _DEEPEST if len(safe) > 1 else 0):
        values = {direction: worst(cells[direction], opponent[0], free, 0, depth, -_WIN, _WIN) for direction in safe}
        if spent > _BUDGET:
            break
        choice = max(safe, key=values.__getitem__)
    return choice
