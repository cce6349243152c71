"""How promising each point looks, before any search."""

from games.gomoku.house.bitboard import set_of
from games.gomoku.house.windows import chance_for, count_stones, near_stones, windows_through
from games.gomoku.rules import Point
from games.interface import Json

_ATTACK = (2, 12, 24, 16, 0)
"""By the stones that a window holds. A four is worth little unless it wins, and that is for the search to see."""
_DEFENCE = (1, 8, 26, 60, 1000)
_WHIM = 6
"""The most that chance adds, so that near ties go another way in each match."""


def promising(state: Json) -> list[int]:
    """The points near stones, each as a bitboard, best first."""
    counts, chance = count_stones(state), chance_for(state)
    weights = [(0 if theirs else _ATTACK[ours]) + (0 if ours else _DEFENCE[theirs]) for ours, theirs in counts]

    def worth(point: Point) -> int:
        return sum(weights[window] for window in windows_through(point)) + chance.below(_WHIM)

    return [set_of([point]) for point in sorted(near_stones(state), key=worth, reverse=True)]
