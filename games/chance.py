"""Seeded random numbers that are the same on every machine and in every release."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
MAX_SEED = 2**53 - 1
"""The largest seed, which is the largest integer that JavaScript holds exactly."""
_MASK = 2**64 - 1


class Chance:
    """A SplitMix64 random number generator.

    Stored matches depend on the sequence, and Python's `random` does not promise to keep its own.
    """

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]
