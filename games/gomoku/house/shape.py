"""How promising each point looks, before any search."""

from games.gomoku.house.bitboard import set_of
from games.gomoku.house.windows import chance_for, count_stones, near_stones, windows_through
from games.gomoku.rules import Point
from games.interface import Json

_ATTACK = (2, 12, 24, 16, 0)
"""A window's weight, by our stones in it. A four is worth little unless it wins, which is for the search to find."""
_DEFENCE = (1, 8, 26, 60, 1000)
_JITTER = 6
"""The limit of the random noise added to a score, so that near ties break differently in each match."""


def promising(state: Json) -> list[int]:
    """Return the points near stones, each as a bitboard, best first."""
    counts, chance = count_stones(state), chance_for(state)
    weights = [(0 if theirs else _ATTACK[ours]) + (0 if ours else _DEFENCE[theirs]) for ours, theirs in counts]

    def worth(point: Point) -> int:
        return sum(weights[window] for window in windows_through(point)) + chance.below(_JITTER)

    return [set_of([point]) for point in sorted(near_stones(state), key=worth, reverse=True)]
