from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
MAX_SEED = 2**53 - 1
"""The largest integer that survives a trip through JavaScript."""
_MASK = 2**64 - 1


class Chance:
    """SplitMix64. Stored matches depend on the sequence, and Python's `random` does not promise to keep its own."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]
