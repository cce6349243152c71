"""Snake's rules, maps, bot input and classic records."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chance import MAX_SEED
from games.record import BadRecordError, replay
from games.record_file import read_record
from games.snake.board import COLUMNS, ROWS, STARTS, draw_walls, neighbour
from games.snake.classic_format import classic_loser
from games.snake.game import Snake

UP, RIGHT, DOWN, LEFT = range(4)
GAME = Snake()
OPEN_MAP = "1" * COLUMNS + ("1" + "0" * (COLUMNS - 2) + "1") * (ROWS - 2) + "1" * COLUMNS
CLASSIC = [json.loads(line) for line in (Path(__file__).parent / "classic-records.jsonl").read_text().splitlines()]
SQUARE = ((5, 5), (5, 6), (6, 6), (6, 5))
FAR = ((2, 2), (2, 3))
GROWING, SLIDING = 13, 12


def position(a, b, step):
    start = GAME.start(0, 2, {"map": OPEN_MAP})
    return start._replace(bodies=(a, b), moves=("0" * (step - 1),) * 2)


@pytest.mark.parametrize(
    ("a", "b", "step", "moves", "causes", "places"),
    [
        (((1, 5), (2, 5)), FAR, SLIDING, (UP, DOWN), ("wall", None), (2, 1)),
        (SQUARE, FAR, SLIDING, (RIGHT, DOWN), ("self", None), (2, 1)),
        (SQUARE, FAR, SLIDING, (DOWN, DOWN), (None, None), None),
        (SQUARE, FAR, GROWING, (DOWN, DOWN), ("self", None), (2, 1)),
        (SQUARE, ((7, 5), (8, 5)), SLIDING, (UP, UP), (None, None), None),
        (SQUARE, ((7, 5), (8, 5)), GROWING, (UP, UP), (None, "opponent"), (1, 2)),
        (SQUARE, ((5, 4), (5, 3)), SLIDING, (LEFT, RIGHT), ("head_on", "head_on"), (1, 1)),
        (SQUARE, ((5, 4), (5, 3)), SLIDING, (UP, RIGHT), (None, "opponent"), (1, 2)),
        (((1, 5), (2, 5)), FAR, SLIDING, (UP, None), (None, "timeout"), (1, 2)),
        (SQUARE, FAR, SLIDING, (None, None), ("timeout", "timeout"), (1, 1)),
    ],
    ids=[
        "wall",
        "reversing",
        "own tail leaves",
        "own tail stays",
        "their tail leaves",
        "their tail stays",
        "swapping heads",
        "their neck",
        "any move beats none",
        "neither moves",
    ],
)
def test_a_step_is_judged(a, b, step, moves, causes, places):
    after = GAME.step(position(a, b, step), moves)
    result = GAME.result(after)
    assert after.causes == causes
    assert (result and result.places) == places


def test_tails_stay_for_ten_steps_and_then_on_every_third():
    state, lengths = GAME.start(0, 2, {"map": OPEN_MAP}), []
    for moves in [(UP, DOWN)] * 10 + [(RIGHT, LEFT)] * 7:
        state = GAME.step(state, moves)
        lengths.append(len(state.bodies[0]))
    assert lengths == [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11, 11, 12, 12, 12, 13, 13]


@given(st.integers(0, MAX_SEED))
def test_a_map_is_walled_mirrored_and_connected(seed):
    walls = draw_walls(seed)
    assert walls == walls[::-1] == tuple(row[::-1] for row in walls)
    assert all(walls[0])
    assert all(row[0] for row in walls)
    inner = sum(sum(row[1:-1]) for row in walls[1:-1])
    assert inner == 20 - sum(walls[ROWS // 2][1:-1])
    reached, edge = set(), [STARTS[0]]
    while edge:
        row, column = cell = edge.pop()
        if not walls[row][column] and cell not in reached:
            reached.add(cell)
            edge += [neighbour(cell, direction) for direction in range(4)]
    assert STARTS[1] in reached


@pytest.mark.parametrize(("answer", "move"), [("up", 0), (" Left\n", 3), ("2", 2), (1, 1)])
def test_a_bot_may_answer_with_a_word_or_a_number(answer, move):
    assert GAME.bot_action(answer) == move


@pytest.mark.parametrize("answer", [True, 1.0, 4, -1, "north", None, [0]])
def test_other_answers_are_no_move(answer):
    assert GAME.check(GAME.start(0, 2, {}), 0, GAME.bot_action(answer))


def test_a_bot_sees_itself_first():
    state = GAME.step(GAME.start(0, 2, {"map": OPEN_MAP}), (UP, LEFT))
    seen = GAME.bot_input(state, 1)
    assert (seen["step"], seen["grows"], seen["time_ms"]) == (2, True, 1000)
    assert (seen["you"], seen["opponent"]) == (((1, 11), (1, 12)), ((10, 1), (11, 1)))
    assert seen["classic"] == f"{OPEN_MAP}#1#12#(3)#11#1#(0)"


def test_the_rules_agree_with_300_matches_judged_by_the_java_king_of_bots():
    assert len(CLASSIC) == 300
    for entry in CLASSIC:
        state = GAME.start(0, 2, {"map": entry["map"]})
        for a, b in zip(entry["asteps"], entry["bsteps"], strict=True):
            assert GAME.result(state) is None
            state = GAME.step(state, (int(a), int(b)))
        assert classic_loser(GAME.result(state)) == entry["loser"]


@pytest.mark.parametrize("loser", ["a", "b", "all"])
def test_a_classic_record_that_ends_with_both_alive_was_lost_on_time(loser):
    entry = CLASSIC[0] | {"asteps": CLASSIC[0]["asteps"][:6], "bsteps": CLASSIC[0]["bsteps"][:6], "loser": loser}
    result = GAME.result(replay(GAME, read_record(entry))[-1])
    assert (classic_loser(result), result.steps) == (loser, 6)
    assert "timeout" in result.causes


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"loser": "a"}, "rules give 'b'"),
        ({"asteps": "0"}, "differ in length"),
        ({"asx": 3}, "must start"),
        ({"map": "0" * 182}, "wall all round"),
        ({"map": "1"}, "182 digits"),
        ({"asteps": CLASSIC[0]["asteps"] + "0", "bsteps": CLASSIC[0]["bsteps"] + "0"}, "moves go on"),
    ],
)
def test_a_false_classic_record_is_refused(change, why):
    with pytest.raises(BadRecordError, match=why):
        read_record(CLASSIC[0] | change)
