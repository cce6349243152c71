"""Pairing queued players by their points and their wait."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matching.models import Ticket
from matching.pairing import pair


def tickets(*rows):
    return [Ticket(player=player, points=points, waited_ms=ms) for player, (points, ms) in enumerate(rows)]


@pytest.mark.parametrize(
    ("rows", "pairs"),
    [
        ([], []),
        ([(1500, 0), (1500, 0)], [[0, 1]]),
        ([(1500, 60_000), (1520, 1999)], []),
        ([(1500, 60_000), (1520, 2000)], [[0, 1]]),
        ([(1500, 9000), (1540, 8000), (1490, 7000)], [[0, 2]]),
        ([(1500, 9000), (1540, 8000), (1490, 100)], [[0, 1]]),
        ([(1500, 1), (1500, 3), (1500, 2)], [[1, 2]]),
    ],
    ids=["nobody", "equals", "too soon", "in time", "nearest", "nearest in reach", "longest waiting first"],
)
def test_cases(rows, pairs):
    assert pair(tickets(*rows)) == pairs


def test_nobody_meets_themselves():
    assert pair([Ticket(player=1, points=1500, waited_ms=5)] * 2) == []


def reference_pairing(waiting):
    free, pairs = sorted(waiting, key=lambda ticket: -ticket.waited_ms), []
    while free:
        first = free.pop(0)
        gaps = [(abs(other.points - first.points), index) for index, other in enumerate(free)]
        allowed = [(gap, i) for gap, i in gaps if gap <= 10 * min(first.waited_ms, free[i].waited_ms) / 1000]
        if allowed:
            pairs.append([first.player, free.pop(min(allowed)[1]).player])
    return pairs


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(1440, 1560), st.integers(0, 6000)), max_size=40, unique_by=lambda row: row[1]))
def test_it_agrees_with_the_rule_applied_slowly(rows):
    assert pair(tickets(*rows)) == reference_pairing(tickets(*rows))
