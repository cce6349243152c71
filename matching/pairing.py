"""Pairs waiting players in O(n log n). The longest waiting chooses first, and gets the nearest points available."""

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
    for position, ticket in enumerate(waiting):
        if pool.take(position) and (other := pool.nearest(position)) is not None:
            pool.take(other)
            pairs.append([ticket.player, waiting[other].player])
    return pairs


class _Pool:
    """The unpaired tickets, in one queue for each level (a distinct number of points).

    A ticket is known by its position in the order of waiting. Its reach is the largest gap in points that it accepts.
    Whoever chooses has waited longest, so only the other's reach limits the gap, and within a queue the first
    ticket reaches furthest. Numbers are kept in arrays, since with objects a long queue outgrows the CPU's cache.
    """

    def __init__(self, longest_first: list[Ticket]) -> None:
        points = [ticket.points for ticket in longest_first]
        self._points = array("d", sorted(set(points)))
        index = {value: level for level, value in enumerate(self._points)}
        self._level = array("i", [index[value] for value in points])
        # Each queue ends in a sentinel that reaches nobody.
        reaches = [ticket.waited_ms * POINTS_PER_SECOND // 1000 for ticket in longest_first]
        self._reach = array("d", [*reaches, -math.inf])
        self._first = array("i", [len(points)]) * len(index)
        self._next = array("i", [0]) * len(points)
        for position in reversed(range(len(points))):
            level = self._level[position]
            self._next[position], self._first[level] = self._first[level], position
        self._last = len(index) - 1
        # The downward tree is mirrored, so that one kind of search serves both directions.
        self._trees = {
            direction: _MinTree([self._bound(level, direction) for level in range(len(index))][::direction])
            for direction in (1, -1)
        }

    def take(self, position: int) -> bool:
        """Remove a ticket if it is the first of its queue. Return False if it was already paired."""
        level = self._level[position]
        if self._first[level] != position:
            return False
        self._first[level] = self._next[position]
        return True

    def nearest(self, position: int) -> int | None:
        """Return the unpaired ticket that is nearest in points to this one and reaches it, if any."""
        own_level = self._level[position]
        found = [
            (abs(self._points[level] - self._points[own_level]), self._first[level])
            for level in (self._search(own_level, 1), self._search(own_level, -1))
            if level is not None
        ]
        return min(found)[-1] if found else None

    def _search(self, own_level: int, direction: int) -> int | None:
        """Return the nearest level, up (1) or down (-1), whose first ticket reaches `own_level`.

        Taking a ticket only shortens its queue's reach, so a tree is updated only where a search finds a stale value.
        """
        tree, limit, place = (
            self._trees[direction],
            direction * self._points[own_level],
            self._mirror(own_level, direction),
        )
        while (found := tree.first_at_most(limit, place)) is not None:
            level = self._mirror(found, direction)
            if (bound := self._bound(level, direction)) <= limit:
                return level
            tree.set(found, bound)
            place = found + 1
        return None

    def _bound(self, level: int, direction: int) -> float:
        """Return the furthest points that a level reaches back towards the searcher, negated for a downward search."""
        return direction * self._points[level] - self._reach[self._first[level]]

    def _mirror(self, level: int, direction: int) -> int:
        return level if direction > 0 else self._last - level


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
