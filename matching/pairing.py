"""Longest waiting first, each with the nearest points available, in O(n log n)."""

import math
from collections import deque
from collections.abc import Iterable

from matching.models import Ticket

POINTS_PER_SECOND = 10


def pair(tickets: Iterable[Ticket]) -> list[list[int]]:
    # With one ticket a player, nobody can meet themselves.
    waiting = sorted({ticket.player: ticket for ticket in tickets}.values(), key=lambda ticket: -ticket.waited_ms)
    pool = _Pool(waiting)
    pairs = []
    for ticket in waiting:
        if pool.take(ticket) and (other := pool.nearest(ticket.points)):
            pool.take(other)
            pairs.append([ticket.player, other.player])
    return pairs


class _Pool:
    """The tickets still free, in a queue for each number of points.

    Whoever chooses has waited longest, so only the other's wait limits the gap, and within a queue the first
    ticket reaches furthest.
    """

    def __init__(self, longest_first: list[Ticket]) -> None:
        levels = sorted({ticket.points for ticket in longest_first})
        self._index = {points: index for index, points in enumerate(levels)}
        self._queues: list[deque[Ticket]] = [deque() for _ in levels]
        self._last = len(levels) - 1
        self._downward, self._upward = _MinTree(len(levels)), _MinTree(len(levels))
        for ticket in longest_first:
            self._queues[self._index[ticket.points]].append(ticket)
        for index in range(len(levels)):
            self._note_reach(index)

    def take(self, ticket: Ticket) -> bool:
        index = self._index[ticket.points]
        queue = self._queues[index]
        if not queue or queue[0] is not ticket:
            return False
        queue.popleft()
        self._note_reach(index)
        return True

    def nearest(self, points: int) -> Ticket | None:
        index = self._index[points]
        found = []
        if (above := self._downward.first_at_most(points, start=index)) is not None:
            found.append(self._queues[above][0])
        if (below := self._upward.first_at_most(-points, start=self._last - index)) is not None:
            found.append(self._queues[self._last - below][0])
        return min(found, key=lambda ticket: (abs(ticket.points - points), -ticket.waited_ms), default=None)

    def _note_reach(self, index: int) -> None:
        lowest, highest = math.inf, -math.inf
        if queue := self._queues[index]:
            reach = queue[0].waited_ms * POINTS_PER_SECOND // 1000
            lowest, highest = queue[0].points - reach, queue[0].points + reach
        self._downward.set(index, lowest)
        # Mirrored, so that one kind of search serves both directions.
        self._upward.set(self._last - index, -highest)


class _MinTree:
    """A segment tree: node n holds the least of nodes 2n and 2n + 1."""

    def __init__(self, size: int) -> None:
        self._leaves = 1 << size.bit_length()
        self._least = [math.inf] * (2 * self._leaves)

    def set(self, index: int, value: float) -> None:
        node = self._leaves + index
        while node and self._least[node] != value:
            self._least[node] = value
            value = min(value, self._least[node ^ 1])
            node //= 2

    def first_at_most(self, limit: int, start: int) -> int | None:
        node = self._leaves + start
        while self._least[node] > limit:
            while node % 2:
                node //= 2
            if not node:
                return None
            node += 1
        while node < self._leaves:
            node = 2 * node + (self._least[2 * node] > limit)
        return node - self._leaves
