"""A log keeps the start and the end of a match's prints."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from botrunner.models import GAP, LOG_END_BYTES, Decision, PrintTrimmer
from botrunner.untrusted import Log
from tests.botrunner.service import cpp, java, javascript, python

TALKERS = [
    python("def move(state):\n    print('first' + '蛇' * 40000 + 'last')\n    raise ValueError"),
    javascript("function move(state) { console.log('first' + '蛇'.repeat(40000) + 'last'); throw new Error(); }"),
    java(
        "public class Bot { public String move(kob.State state) {"
        ' System.out.println("first" + "蛇".repeat(40000) + "last"); throw new RuntimeException(); } }'
    ),
    cpp(
        '#include "kob.h"\n#include <cstdio>\nstd::string move(const kob::State&) { std::printf("first");'
        ' for (int n = 0; n < 40000; n++) std::printf("蛇"); std::puts("last"); throw 1; }'
    ),
]


@pytest.mark.parametrize("bot", TALKERS, ids=lambda bot: bot["language"])
def test_a_move_that_prints_too_much_keeps_its_first_and_last_words(runner, bot):
    move = runner.require(bot["language"]).move(bot)
    start, end = move["prints"].split(GAP)
    assert (move["fault"], start.rstrip("蛇"), end.lstrip("蛇")) == ("crash", "first", "last\n")
    assert len((start + end).encode()) + move["dropped_bytes"] == 120_010


@given(st.lists(st.tuples(st.sampled_from("a蛇🐍"), st.sampled_from([0, 1, 5000, 32_768, 70_001])), max_size=8))
def test_every_byte_is_kept_or_counted_and_only_the_middle_is_dropped(steps):
    log, trimmer, moves = Log(), PrintTrimmer(), []
    printed = [(character * count).encode() for character, count in steps]
    for text in printed:
        for at in range(0, len(text), 4096):
            log.add(text[at : at + 4096])
        prints, dropped_bytes = log.take_counted()
        moves.append(Decision(prints=prints, dropped_bytes=dropped_bytes))
        trimmer.add(moves[-1])
    for move, text in zip(moves, printed, strict=True):
        assert move.prints.count(GAP) == bool(move.dropped_bytes)
        assert len(move.prints.replace(GAP, "").encode()) + move.dropped_bytes == len(text)
    whole, (start, *rest) = b"".join(printed), "".join(move.prints for move in moves).encode().split(GAP.encode())
    if len(whole) > 2 * LOG_END_BYTES:
        assert (whole[: len(start)], whole[-len(rest[-1]) :], b"".join(rest[:-1])) == (start, rest[-1], b"")
        assert all(LOG_END_BYTES - 4 < len(end) <= LOG_END_BYTES for end in (start, rest[-1]))
    else:
        assert start == whole


def test_each_game_of_a_series_keeps_its_losing_step(runner):
    source = """
def move(state):
    print("#" * 40000, state["step"])
    assert state["step"] < 3
    (row, column), body = state["you"][0], state["you"]
    around = [[row - 1, column], [row, column + 1], [row + 1, column], [row, column - 1]]
    return next(d for d, (r, c) in enumerate(around) if not state["walls"][r][c] and [r, c] not in body)
"""
    series = {"game": "snake", "bots": [python(source)] * 2, "seed": 0, "stop": 2}
    logs = [
        log
        for line in runner.http.post("/series", json=series).iter_lines()
        if line
        for log in json.loads(line)["logs"]
    ]
    assert len(logs) == 4
    for _, middle, last in logs:
        assert (middle["prints"], middle["dropped_bytes"], last["prints"][-4:]) == (GAP, 40_003, "# 3\n")
