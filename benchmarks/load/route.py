"""Plans a route on which both snakes survive for a given number of steps.

A map looks the same when turned by half, so the second snake can take the first one's route turned likewise. They
never meet if the first treats each cell and its opposite as one place. It then goes round a loop of such places,
which lasts until the snake is longer than the loop.
"""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice

from games.snake.board import COLUMNS, ROWS, STARTS, Cell, neighbour
from games.snake.rules import grows

_Neighbours = dict[Cell, list[Cell]]
_TRIES = 10


def opposite(cell: Cell) -> Cell:
    return ROWS - 1 - cell[0], COLUMNS - 1 - cell[1]


def plan_route(walls: Sequence[Sequence[int]], steps: int) -> list[tuple[int, Cell]] | None:
    """Return the first snake's move and new head for each step, or None if no long enough loop was found."""
    length = 1 + sum(map(grows, range(1, steps + 1)))
    neighbours, start = _neighbours(walls), _place(STARTS[0])
    rng = random.Random(0)
    for _ in range(_TRIES):
        for places in neighbours.values():
            rng.shuffle(places)
        lead, loop = _find_loop(neighbours, start)
        _lengthen(neighbours, loop, avoid=set(lead))
        if len(loop) >= length:
            return list(_moves(islice(chain(lead, cycle(loop)), 1, steps + 1)))
    return None


def _place(cell: Cell) -> Cell:
    return min(cell, opposite(cell))


def _neighbours(walls: Sequence[Sequence[int]]) -> _Neighbours:
    free = {(row, column) for row in range(ROWS) for column in range(COLUMNS) if not walls[row][column]}
    return {
        cell: [
            _place(near)
            for direction in range(4)
            if (near := neighbour(cell, direction)) in free and _place(near) != cell
        ]
        for cell in free
        if cell == _place(cell)
    }


def _find_loop(neighbours: _Neighbours, start: Cell) -> tuple[list[Cell], list[Cell]]:
    """Walk until the path meets itself. Return the places before the loop, and those on it, which may be none."""
    trail = [start]
    while onward := [place for place in neighbours[trail[-1]] if place not in trail[-2:]]:
        if onward[0] in trail:
            at = trail.index(onward[0])
            return trail[:at], trail[at:]
        trail.append(onward[0])
    return trail, []


def _lengthen(neighbours: _Neighbours, loop: list[Cell], avoid: set[Cell]) -> None:
    """Lengthen the loop with detours between neighbouring places, while there are any. Its first place stays first."""
    taken, at = avoid | set(loop), 0
    while at < len(loop):
        if detour := _detour(neighbours, loop[at], loop[(at + 1) % len(loop)], taken):
            loop[at + 1 : at + 1] = detour
            taken.update(detour)
        else:
            at += 1


def _detour(neighbours: _Neighbours, start: Cell, goal: Cell, taken: set[Cell]) -> list[Cell]:
    paths, seen = deque([[start]]), set(taken)
    while paths:
        path = paths.popleft()
        for place in neighbours[path[-1]]:
            if place == goal and len(path) > 1:
                return path[1:]
            if place not in seen:
                seen.add(place)
                paths.append([*path, place])
    return []


def _moves(places: Iterator[Cell]) -> Iterator[tuple[int, Cell]]:
    head = STARTS[0]
    for place in places:
        direction = next(direction for direction in range(4) if _place(neighbour(head, direction)) == place)
        head = neighbour(head, direction)
        yield direction, head
