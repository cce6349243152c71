"""Gomoku's rules, openings and bot input."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chance import MAX_SEED
from games.gomoku.game import Gomoku
from games.gomoku.rules import DIRECTIONS
from games.interface import RESIGN, BadSetupError

GAME = Gomoku()
SCATTERED = [[14, 0], [14, 2], [14, 4], [14, 6], [14, 8], [14, 10]]


def play(*points):
    state = GAME.start(0, 2, {})
    for point in points:
        assert GAME.result(state) is None
        (seat,) = GAME.turn(state).seats
        assert GAME.check(state, seat, point) is None
        state = GAME.step(state, [point if number == seat else None for number in (0, 1)])
    return state


def alternate(black, white):
    return [point for pair in zip(black, [*white, None], strict=False) for point in pair if point]


@pytest.mark.parametrize(("down", "right"), DIRECTIONS)
@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (5, 0, 1, 4, 3, 2)], ids=["five", "six"])
def test_five_or_more_win_and_the_whole_run_is_shown(down, right, order):
    run = [(along * down, 7 + along * right) for along in range(len(order))]
    state = play(*alternate([list(run[along]) for along in order], SCATTERED[: len(order) - 1]))
    assert GAME.view(state, None)["line"] == tuple(run)
    assert (GAME.result(state).places, GAME.result(state).causes) == ((1, 2), (None, "five"))


def test_white_wins_too_and_no_line_goes_round_the_edge():
    state = play(*alternate([[0, 12], [0, 13], [0, 14], [1, 0], [1, 1]], [[5, column] for column in range(5)]))
    assert (GAME.result(state).places, GAME.result(state).causes) == ((2, 1), ("five", None))


def test_a_full_board_is_a_draw():
    points = [[row, column] for row in range(15) for column in range(15)]
    black, white = ([point for point in points if (point[0] + point[1] // 2) % 2 == side] for side in (0, 1))
    result = GAME.result(play(*alternate(black, white)))
    assert (result.places, result.causes, result.steps) == ((1, 1), ("full", "full"), 225)


@pytest.mark.parametrize("action", [[7, 7], [15, 0], [0, -1], [1], [1, 2, 3], [1.0, 2], [True, 2], "1,2", RESIGN, {}])
def test_a_bad_move_is_refused(action):
    assert GAME.check(play([7, 7]), 1, action)


def test_a_move_out_of_turn_is_refused():
    assert "turn" in GAME.check(play([7, 7]), 0, [0, 0])


@pytest.mark.parametrize(
    ("actions", "causes"),
    [([None, None], (None, "timeout")), ([RESIGN, None], ("resigned", None)), ([RESIGN, [0, 0]], ("resigned", None))],
)
def test_resigning_outranks_the_movers_action(actions, causes):
    assert GAME.result(GAME.step(play([7, 7]), actions)).causes == causes


@pytest.mark.parametrize("stones", range(4))
def test_a_match_counts_however_soon_it_ends(stones):
    assert GAME.counts(GAME.result(GAME.step(play(*SCATTERED[:stones]), [None, None])))


@pytest.mark.parametrize("answer", [[3, 12], (3, 12), "3,12", " (3, 12)\n", "[3 12]", {"row": 3, "column": 12}])
def test_a_bot_may_write_its_point_in_several_ways(answer):
    assert GAME.bot_action(answer) == [3, 12]


def test_a_bot_sees_the_board_from_its_own_side():
    seen = GAME.bot_input(play([0, 1], [0, 2], [0, 3]), 1)
    assert (seen["board"][0][:5], seen["black"], seen["step"]) == ([0, 2, 1, 2, 0], False, 4)


@pytest.mark.parametrize(
    "opening", [7, [7], [[1, 1], [1, 1]], [[0, 15]], alternate([[0, column] for column in range(5)], SCATTERED[:4])]
)
def test_a_bad_opening_is_refused(opening):
    with pytest.raises(BadSetupError):
        GAME.start(0, 2, {"opening": opening})


@given(st.integers(0, MAX_SEED))
def test_a_series_begins_with_four_stones_and_black_to_move(seed):
    state = GAME.start(seed, 2, GAME.series_options(seed))
    assert (len(state.stones), state.steps, GAME.turn(state).seats) == (4, 0, (0,))


def test_each_seed_has_an_opening_of_its_own():
    assert len({str(GAME.series_options(seed)) for seed in range(200)}) == 200
