"""Longest waiting first, each with the nearest points available, in O(n log n)."""

import math
from array import array
from collections.abc import Iterable, Sequence

from matching.models import Ticket

POINTS_PER_SECOND = 10


def pair(tickets: Iterable[Ticket]) -> list[list[int]]:
    # With one ticket a player, nobody can meet themselves.
    waiting = sorted({ticket.player: ticket for ticket in tickets}.values(), key=lambda ticket: -ticket.waited_ms)
    pool = _Pool(waiting)
    pairs = []
    for turn, ticket in enumerate(waiting):
        if pool.take(turn) and (other := pool.nearest(turn)) is not None:
            pool.take(other)
            pairs.append([ticket.player, waiting[other].player])
    return pairs


class _Pool:
    """The tickets still free, in a queue for each level of points. A ticket is known by its turn to choose.

    Whoever chooses has waited longest, so only the other's wait limits the gap, and within a queue the first
    ticket reaches furthest. Numbers are kept in arrays, since with objects a long queue outgrows the CPU's cache.
    """

    def __init__(self, longest_first: list[Ticket]) -> None:
        points = [ticket.points for ticket in longest_first]
        self._points = array("d", sorted(set(points)))
        index = {value: level for level, value in enumerate(self._points)}
        self._level = array("i", [index[value] for value in points])
        # A queue ends in a ticket that reaches nobody.
        reaches = [ticket.waited_ms * POINTS_PER_SECOND // 1000 for ticket in longest_first]
        self._reach = array("d", [*reaches, -math.inf])
        self._first = array("i", [len(points)]) * len(index)
        self._behind = array("i", [0]) * len(points)
        for turn in reversed(range(len(points))):
            level = self._level[turn]
            self._behind[turn], self._first[level] = self._first[level], turn
        self._last = len(index) - 1
        # Mirrored for the way down, so that one kind of search serves both directions.
        self._trees = {
            way: _MinTree([self._bound(level, way) for level in range(len(index))][::way]) for way in (1, -1)
        }

    def take(self, turn: int) -> bool:
        level = self._level[turn]
        if self._first[level] != turn:
            return False
        self._first[level] = self._behind[turn]
        return True

    def nearest(self, turn: int) -> int | None:
        home = self._level[turn]
        found = [
            (abs(self._points[level] - self._points[home]), self._first[level])
            for level in (self._search(home, 1), self._search(home, -1))
            if level is not None
        ]
        return min(found)[-1] if found else None

    def _search(self, home: int, way: int) -> int | None:
        """Taking a ticket only shortens its queue's reach, so a tree is put right only where a search trips."""
        tree, limit, place = self._trees[way], way * self._points[home], self._mirror(home, way)
        while (found := tree.first_at_most(limit, place)) is not None:
            level = self._mirror(found, way)
            if (bound := self._bound(level, way)) <= limit:
                return level
            tree.set(found, bound)
            place = found + 1
        return None

    def _bound(self, level: int, way: int) -> float:
        """How far back against the way that level reaches."""
        return way * self._points[level] - self._reach[self._first[level]]

    def _mirror(self, level: int, way: int) -> int:
        return level if way > 0 else self._last - level


class _MinTree:
    """A segment tree: node n holds the least of nodes 2n and 2n + 1."""

    def __init__(self, values: Sequence[float]) -> None:
        self._leaves = 1 << len(values).bit_length()
        self._least = least = array("d", [math.inf]) * (2 * self._leaves)
        least[self._leaves : self._leaves + len(values)] = array("d", values)
        for node in range((self._leaves + len(values)) // 2, 0, -1):
            least[node] = min(least[2 * node], least[2 * node + 1])

    def set(self, index: int, value: float) -> None:
        least, node = self._least, self._leaves + index
        while node and least[node] != value:
            least[node] = value
            value = min(value, least[node ^ 1])
            node //= 2

    def first_at_most(self, limit: float, start: int) -> int | None:
        least, leaves = self._least, self._leaves
        node = leaves + start
        while least[node] > limit:
            while node % 2:
                node //= 2
            if not node:
                return None
            node += 1
        while node < leaves:
            node = 2 * node + (least[2 * node] > limit)
        return node - leaves
