"""The hard bot: searches for forced wins by fours and threes, to play, prevent or prepare one.

Read it in this order:

- `bitboard`: a set of points as one integer, and the threats in it.
- `forcing`: the search.
- `shape`: which points to try first.

Work is counted in positions and never timed, so a state gets the same answer on every machine.
"""

from games.gomoku.house.bitboard import each, point_of, sides, threats
from games.gomoku.house.forcing import Search
from games.gomoku.house.shape import promising
from games.gomoku.rules import CENTRE, Point
from games.interface import Json

WORK = 60_000
"""The search budget for one move, in the units of `Search.work`."""
_ATTACK_WORK, _DEFENCE_WORK, _QUICK_WORK = 12_000, 12_000, 2000
_THREES = 5
_CHOICES = 5
"""How many points the bot compares when it is in no danger."""


def move(state: Json) -> Point:
    return point_of(MoveChooser(state).best()) if state["stones"] else CENTRE


class MoveChooser:
    """Chooses one move: a forced win, or else a defence, or else a move that builds an attack."""

    def __init__(self, state: Json) -> None:
        self.search = Search()
        self._state = state
        self._ours, self._theirs = sides(state)
        self._own = threats(self._ours, self._theirs)
        self._forcing = self._own.threes | sum(self._own.fours)

    def best(self) -> int:
        if first := self._win(self._ours, self._theirs, _ATTACK_WORK):
            return first
        if blocks := threats(self._theirs, self._ours).fives:
            return next(each(blocks))
        self.search.winners = 0
        points = promising(self._state)
        if self._win(self._theirs, self._ours, _DEFENCE_WORK):
            return self._defend(points)
        return self._build([point for point in points if point not in self._own.fours] or points)

    def _defend(self, points: list[int]) -> int:
        """Return a point that stops the opponent's win, or else the one against which it was hardest to find."""
        points.sort(key=lambda point: not point & self.search.winners)
        hardest, most_work = points[0], 0
        for point in points:
            before = self.search.work
            if before + _QUICK_WORK > WORK:
                break
            if not self._loses(point, _DEFENCE_WORK):
                return point
            if self.search.work - before > most_work and not point & self._forcing:
                hardest, most_work = point, self.search.work - before
        return hardest

    def _build(self, points: list[int]) -> int:
        """Return a safe point, preferring a quiet move that prepares a win."""
        safe = []
        for point in points[:_CHOICES]:
            if not point & self._forcing:
                if self._win(self._ours | point, self._theirs, _QUICK_WORK):
                    return point
                safe.append(point)
            elif not self._loses(point, _QUICK_WORK):
                safe.append(point)
        return (safe or [point for point in points if not point & self._forcing] or points)[0]

    def _loses(self, point: int, work: int) -> bool:
        """Return whether, after `point`, the opponent has a win or prepares one by blocking our threat."""
        ours = self._ours | point
        if point in self._own.fours:
            return bool(self._win(self._theirs | self._own.fours[point], ours, work))
        if self._win(self._theirs, ours, work):
            return True
        blocks = threats(ours, self._theirs).fours if point & self._forcing else {}
        return any(self._win(self._theirs | block, ours, _QUICK_WORK) for block in blocks)

    def _win(self, attacker: int, defender: int, work: int) -> int:
        return self.search.win(attacker, defender, _THREES, min(work, WORK - self.search.work))
