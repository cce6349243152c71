"""A set of points as one integer, and the threats that a side's stones hold."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.gomoku.rules import DIRECTIONS, FIVE, SIZE, Point, on_board
from games.interface import Json

_STRIDE = SIZE + 1
"""The spare column keeps a line from running on into the next row."""
_SHIFTS = [down * _STRIDE + right for down, right in DIRECTIONS]
_WINDOWS = {shift: sum(1 << shift * along for along in range(FIVE)) for shift in _SHIFTS}
"""Multiplied by a window's first point, each gives all five."""


def set_of(points: Iterable[Sequence[int]]) -> int:
    return sum({1 << row * _STRIDE + column for row, column in points if on_board(row, column)})


def sides(state: Json) -> tuple[int, int]:
    """Our stones and theirs."""
    black, white = set_of(state["stones"][::2]), set_of(state["stones"][1::2])
    return (black, white) if state["black"] else (white, black)


def point_of(bit: int) -> Point:
    return divmod(bit.bit_length() - 1, _STRIDE)


def each(points: int) -> Iterator[int]:
    while points:
        yield (bit := points & -points)
        points ^= bit


BOARD = set_of((row, column) for row in range(SIZE) for column in range(SIZE))
IN_LINE = {
    bit: set_of(
        (row + down * along, column + right * along) for down, right in DIRECTIONS for along in range(1 - FIVE, FIVE)
    )
    for bit in each(BOARD)
    for row, column in [point_of(bit)]
}
"""The points that share a window with each."""


class Threats(NamedTuple):
    """The empty points on which one side would make each."""

    fives: int
    fours: dict[int, int]
    """With the points that would then make five."""
    threes: int
    """Those that can become an open four."""
    double_threes: int


def threats(own: int, other: int) -> Threats:
    free = BOARD ^ other
    empty = free ^ own
    fives = threes = double_threes = 0
    fours: dict[int, int] = {}
    for shift, window in _WINDOWS.items():
        two, three, four = 2 * shift, 3 * shift, 4 * shift
        live = free & free >> shift
        live &= live >> two & free >> four
        # Adds up the stones of all windows at once, in binary, each at its first point.
        odd, pair = own ^ own >> shift, own & own >> shift
        odd_beyond, pair_beyond, last = odd >> two, pair >> two, own >> four
        odd_of_four = odd ^ odd_beyond
        carry = odd & odd_beyond | odd_of_four & last
        two_or_three = (pair ^ pair_beyond ^ carry) & live
        if holding_four := (pair & pair_beyond | (pair | pair_beyond) & carry) & live:
            for first in each(holding_four):
                fives |= first * window & empty
        if not two_or_three:
            continue
        if holding_three := two_or_three & (odd_of_four ^ last):
            for first in each(holding_three):
                gaps = first * window & empty
                low = gaps & -gaps
                high = gaps ^ low
                fours[low] = fours.get(low, 0) | high
                fours[high] = fours.get(high, 0) | low
        holding_two = two_or_three ^ holding_three
        # An open four is the four points that two neighbouring windows share.
        if shared := holding_two & holding_two >> shift & empty:
            made = (shared << shift | shared << two | shared << three | shared << four) & empty
            double_threes |= threes & made
            threes |= made
    return Threats(fives, fours, threes, double_threes)
