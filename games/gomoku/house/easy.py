"""Wins or blocks a five, and otherwise counts stones in the windows through each point."""

from games.gomoku.house.windows import THROUGH, WINDOWS, cells_of, chance_for, near_stones, point_of
from games.gomoku.rules import CENTRE, Point
from games.interface import Json

_WORTH = (1, 10, 100, 1000)


def move(state: Json) -> Point:
    if not state["stones"]:
        return CENTRE
    cells = cells_of(state)
    held = [[cells[cell] for cell in window] for window in WINDOWS]
    counts = [(stones.count(1), stones.count(2)) for stones in held]

    def rank(cell: int) -> tuple[int, int]:
        through = [counts[window] for window in THROUGH[cell]]
        if (4, 0) in through:
            return 2, 0
        if (0, 4) in through:
            return 1, 0
        attack = sum(_WORTH[ours] for ours, theirs in through if not theirs)
        defence = sum(_WORTH[theirs] for ours, theirs in through if not ours)
        return 0, attack + defence * 9 // 10

    ranks = {cell: rank(cell) for cell in near_stones(state)}
    best = max(ranks.values())
    return point_of(chance_for(state).pick([cell for cell in ranks if ranks[cell] == best]))
