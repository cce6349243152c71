"""The medium bot: takes the move that leaves it nearest to the most cells."""

from games.interface import Json
from games.snake.board import Cell, neighbour


def move(state: Json) -> int:
    you, opponent = ([(row, column) for row, column in state[side]] for side in ("you", "opponent"))
    kept = None if state["grows"] else -1
    free = {(r, c) for r, row in enumerate(state["walls"]) for c, wall in enumerate(row) if not wall}
    free -= {*you[:kept], *opponent[:kept]}
    theirs = _around({opponent[0]}) & free

    def worth(direction: int) -> int:
        head = neighbour(you[0], direction)
        return _lead({head}, theirs, free - theirs - {head}) if head in free else -1000

    return max(range(4), key=worth)


def _around(cells: set[Cell]) -> set[Cell]:
    return {neighbour(cell, direction) for cell in cells for direction in range(4)}


def _lead(mine: set[Cell], theirs: set[Cell], free: set[Cell]) -> int:
    """Return how many more cells we reach first than the opponent does."""
    lead = 0
    while mine or theirs:
        mine, theirs = _around(mine) & free, _around(theirs) & free
        free = free - mine - theirs
        lead += len(mine) - len(theirs)
    return lead
