"""Bitboards, which hold a set of points as one integer, and finding a side's threats in them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.gomoku.rules import DIRECTIONS, FIVE, SIZE, Point, on_board
from games.interface import Json

_STRIDE = SIZE + 1
"""The bits in a row. The spare column keeps a line from running on into the next row."""
_SHIFTS = [down * _STRIDE + right for down, right in DIRECTIONS]
_WINDOWS = {shift: sum(1 << shift * along for along in range(FIVE)) for shift in _SHIFTS}
"""A mask for each direction. Multiplied by a window's first point, it gives all five points."""


def set_of(points: Iterable[Sequence[int]]) -> int:
    return sum({1 << row * _STRIDE + column for row, column in points if on_board(row, column)})


def sides(state: Json) -> tuple[int, int]:
    """Return our stones and the opponent's."""
    black, white = set_of(state["stones"][::2]), set_of(state["stones"][1::2])
    return (black, white) if state["black"] else (white, black)


def point_of(bit: int) -> Point:
    return divmod(bit.bit_length() - 1, _STRIDE)


def each(points: int) -> Iterator[int]:
    """Yield each point of the set as a single bit."""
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
"""For each point, the points that share a window with it."""


class Threats(NamedTuple):
    """The empty points on which one side would make a five, a four, a three or two threes."""

    fives: int
    fours: dict[int, int]
    """Each point that makes a four, with the points that would then make five."""
    threes: int
    """The points that make a three which can become an open four."""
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
