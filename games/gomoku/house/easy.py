"""The easy bot: makes or blocks a five, and otherwise counts stones in the windows through each point."""

from games.gomoku.house.windows import chance_for, count_stones, near_stones, windows_through
from games.gomoku.rules import CENTRE, Point
from games.interface import Json

_WORTH = (1, 10, 100, 1000)


def move(state: Json) -> Point:
    return ranked(state)[0]


def ranked(state: Json) -> list[Point]:
    """Return the candidate points, best first. The seed breaks ties."""
    counts, chance = count_stones(state), chance_for(state)

    def rank(point: Point) -> tuple[int, int]:
        through = [counts[window] for window in windows_through(point)]
        if (4, 0) in through:
            return 2, 0
        if (0, 4) in through:
            return 1, 0
        attack = sum(_WORTH[ours] for ours, theirs in through if not theirs)
        defence = sum(_WORTH[theirs] for ours, theirs in through if not ours)
        return 0, attack + defence * 9 // 10

    return sorted(near_stones(state), key=lambda point: (rank(point), chance.below(2**32)), reverse=True) or [CENTRE]
