"""Maximum matching in a general graph, by Edmonds' blossom algorithm."""

from collections import deque
from collections.abc import Callable, Iterable

Neighbours = Callable[[int], Iterable[int]]


def maximum_matching(order: Iterable[int], neighbours: Neighbours) -> dict[int, int]:
    """Return the partner of as many vertices as can have one.

    In `order`, each vertex takes its first free neighbour. Pairs are then changed only to match those left over.
    """
    vertices = list(order)
    partner: dict[int, int] = {}
    for vertex in vertices:
        if vertex not in partner:
            other = next((other for other in neighbours(vertex) if other not in partner), None)
            if other is not None:
                partner[vertex], partner[other] = other, vertex
    for vertex in vertices:
        if vertex not in partner:
            _Search(vertex, vertices, partner).augment(neighbours)
    return partner


class _Search:
    """A breadth-first search from an unmatched vertex, along edges that are in turn outside and in the matching."""

    def __init__(self, root: int, vertices: list[int], partner: dict[int, int]) -> None:
        self._partner = partner
        self._parent: dict[int, int] = {}
        self._base = {vertex: vertex for vertex in vertices}
        self._outer = {root}
        self._queue = deque([root])

    def augment(self, neighbours: Neighbours) -> None:
        """Match the root too, if a path leads to another unmatched vertex."""
        while self._queue:
            vertex = self._queue.popleft()
            for other in neighbours(vertex):
                if self._base[vertex] == self._base[other] or self._partner.get(vertex) == other:
                    continue
                if other in self._outer:
                    self._contract(vertex, other)
                elif other not in self._parent:
                    self._parent[other] = vertex
                    if other not in self._partner:
                        self._flip(other)
                        return
                    self._reach(self._partner[other])

    def _reach(self, vertex: int) -> None:
        if vertex not in self._outer:
            self._outer.add(vertex)
            self._queue.append(vertex)

    def _bases_to_root(self, vertex: int) -> list[int]:
        bases = [self._base[vertex]]
        while bases[-1] in self._partner:
            bases.append(self._base[self._parent[self._partner[bases[-1]]]])
        return bases

    def _contract(self, one: int, other: int) -> None:
        """Treat the odd cycle that this edge closes as one vertex."""
        above = set(self._bases_to_root(one))
        base = next(each for each in self._bases_to_root(other) if each in above)
        cycle = set()
        for vertex, child in ((one, other), (other, one)):
            while self._base[vertex] != base:
                self._parent[vertex], child = child, self._partner[vertex]
                cycle |= {self._base[vertex], self._base[child]}
                vertex = self._parent[child]
        for vertex, its_base in self._base.items():
            if its_base in cycle:
                self._base[vertex] = base
                self._reach(vertex)

    def _flip(self, end: int | None) -> None:
        while end is not None:
            parent = self._parent[end]
            following = self._partner.get(parent)
            self._partner[end], self._partner[parent] = parent, end
            end = following
