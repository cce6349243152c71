"""Gomoku's built-in bots."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from botrunner.models import House
from botrunner.series.game_loop import GameLoop, Plan
from games.gomoku.game import Gomoku
from games.gomoku.house import easy, hard
from games.gomoku.house.bitboard import BOARD, each, set_of, threats
from games.gomoku.rules import DIRECTIONS, on_board

GAME = Gomoku()
CORNERS = [[0, 0], [0, 14], [14, 0], [14, 14]]
every_bot = pytest.mark.parametrize("bot", GAME.house_bots.values(), ids=GAME.house_bots)
WINDOWS = [
    set_of((row + down * along, column + right * along) for along in range(5))
    for row, column, (down, right) in product(range(15), range(15), DIRECTIONS)
    if on_board(row + 4 * down, column + 4 * right)
]


def position(ours, theirs, seed=0):
    """Return the bot input for black, who is to move and has the stones `ours`."""
    stones = [point for pair in zip(ours, theirs, strict=True) for point in pair]
    return GAME.bot_input(GAME.start(seed, 2, {"opening": stones}), 0)


def row(number, *columns):
    return [[number, column] for column in columns]


@every_bot
def test_a_bot_opens_in_the_centre_wins_before_it_blocks_and_blocks(bot):
    assert bot(position([], [])) == (7, 7)
    assert bot(position(row(2, 1, 2, 4, 5), row(9, 5, 6, 7, 8))) == (2, 3)
    assert bot(position([*row(2, 5, 6, 7), [14, 14]], row(9, 0, 1, 3, 4))) == (9, 2)


def test_easy_scores_windows_as_the_rules_say():
    ours, theirs = [[7, 7], [8, 8], [6, 9]], [[7, 8], [6, 6], [5, 8]]

    def total(point, own, other):
        through = (window for window in WINDOWS if window & set_of([point]) and not window & set_of(other))
        return sum(10 ** (window & set_of(own)).bit_count() for window in through)

    ranked = easy.ranked(position(ours, theirs))
    scores = [total(point, ours, theirs) + total(point, theirs, ours) * 9 // 10 for point in ranked]
    assert scores == sorted(scores, reverse=True)
    assert all(any(max(abs(r - a), abs(c - b)) <= 2 for a, b in ours + theirs) for r, c in ranked)


@every_bot
def test_the_seed_breaks_ties(bot):
    replies = [bot(GAME.bot_input(GAME.start(seed // 2, 2, {"opening": [[7, 7]]}), 1)) for seed in range(16)]
    assert replies[::2] == replies[1::2]
    assert len(set(replies)) > 2


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(9, 14)), min_size=12, max_size=24, unique=True))
def test_the_bitboard_finds_the_threats_that_counting_does(points):
    own, other = set_of(points[4:]), set_of(points[:4])
    gaps = [window & ~own for window in WINDOWS if not window & other]
    found = threats(own, other)
    assert found.fives == sum({gap for gap in gaps if gap.bit_count() == 1})
    pairs = {four | five for four, fives in found.fours.items() for five in each(fives)}
    assert pairs == {gap for gap in gaps if gap.bit_count() == 2}
    assert not found.threes & (own | other | ~BOARD)


def test_hard_makes_a_double_three_and_prevents_one():
    pairs = [[7, 5], [7, 6], [5, 7], [6, 7]]
    assert hard.move(position(pairs, CORNERS)) == (7, 7)
    assert hard.move(position(CORNERS, pairs)) in {(7, 7), (7, 4), (4, 7), (7, 8), (8, 7)}


@pytest.mark.parametrize("weaker", ["easy", "medium"])
def test_hard_wins_with_both_colours(weaker):
    engine = GameLoop(Plan("gomoku", (House(game="gomoku", name="hard"), House(game="gomoku", name=weaker)), 0))
    games = [engine.play(index) for index in range(4)]
    assert sum(game.record.result.places[1 - game.seat] == 2 for game in games) >= 3
    openings = [game.record.setup.options for game in games]
    assert openings[0] == openings[1] != openings[2] == openings[3]
