"""The stones with which the games of a series begin."""

from itertools import combinations

from games.chance import Chance
from games.gomoku.rules import CENTRE, FIVE

_STONES = 4
_REACH = 3


def draw_opening(seed: int) -> list[list[int]]:
    """Draw two stones of each colour near the centre.

    No two of a colour share a window of five points, so neither side starts with an attack.
    """
    chance = Chance(seed)
    while True:
        stones = [[middle - _REACH + chance.below(2 * _REACH + 1) for middle in CENTRE] for _ in range(_STONES)]
        distinct = all(one != other for one, other in combinations(stones, 2))
        if distinct and not _in_line(*stones[::2]) and not _in_line(*stones[1::2]):
            return stones


def _in_line(one: list[int], other: list[int]) -> bool:
    near, far = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
    return near in (0, far) and far < FIVE
