"""The targets that read a record file as an upload, `kob view` and `kob debug` do, and analyse one."""

import io
import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import Any

import typer
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from backend.app.viewer import view
from backend.features.matches.replays import record_in_file, replay_of_file
from backend.infra.errors import RefusedError
from benchmarks.fuzzing.mutations import edited_bytes, edited_json, json_values
from benchmarks.fuzzing.runner import Parser, check_message
from games.analysis import analyse
from games.catalog import GAMES
from games.gomoku.rules import SIZE
from games.interface import RESIGN, Json
from games.record import BadRecordError, Record, RecordedPlayer
from games.record_file import read_entries
from games.simulation import play_out, play_steps
from games.snake.board import COLUMNS, ROWS, STARTS
from games.snake.classic_record import to_classic
from kob.analyse import report
from kob.debug.turns import read_turns

_ANALYSED_STEPS = 3
_VALUES = json_values([*GAMES, RESIGN, "map", "opening", "characters", "left", "move", "cast", "all", "0101", "1"])


def _short_match(name: str, seats: int, actions: list[Any], options: Json) -> Record:
    """Return a match in which every seat plays these actions, and then resigns or runs out of time."""
    game = GAMES[name]

    def act(_state: Any, _seat: int, step: int) -> Any:
        return actions[step - 1] if step <= len(actions) else RESIGN if game.resigns else None

    return play_out(game, 1, [RecordedPlayer(name=f"玩家 {seat}") for seat in range(seats)], act, options)


def _samples() -> list[Json]:
    snake = _short_match("snake", 2, [0], {})
    gomoku = _short_match("gomoku", 2, [[7, 7], [7, 8]], {"opening": [[0, 0], [14, 14]]})
    moves = [{"move": [1, -1], "attack": 3, "n": 1}, {"cast": 0, "emote": 1}]
    others = [
        _short_match("flyer", 1, ["0100000000", "0000010000"], {}),
        _short_match("formation", 1, [], {}),
        _short_match("royale", 2, moves, {"characters": list(GAMES["royale"].characters[:2])}),
    ]
    log = {
        "seat": 0,
        "moves": [{"step": 1, "answer": "up", "prints": "hi", "cpu_ms": 1.5}],
        "overrides": {"params": {"a": 1}},
    }
    classic = to_classic(snake).model_dump()
    return [
        *(record.model_dump(mode="json") for record in (snake, gomoku, *others)),
        *(record.model_dump(mode="json") | {"logs": [log]} for record in (snake, gomoku)),
        classic,
        {"records": [{"a_username": "Ann", "b_username": "张三", "record": classic}]},
    ]


@st.composite
def _files(draw: DrawFn, samples: list[Json]) -> bytes:
    document = draw(st.sampled_from(samples))
    # A change to the rest mostly has the record refused before its logs are read.
    if "logs" in document and draw(st.booleans()):
        document = document | {"logs": draw(edited_json(document["logs"], _VALUES))}
    else:
        document = draw(edited_json(document, _VALUES))
    data = json.dumps(document).encode()
    return draw(edited_bytes(data)) if draw(st.booleans()) else data


def _check(data: bytes) -> bool:
    with tempfile.NamedTemporaryFile() as file, suppress(typer.Exit), redirect_stderr(io.StringIO()):
        Path(file.name).write_bytes(data)
        for turn in read_turns(Path(file.name), Path("bot.py"), None, None):
            turn.input_line()
    try:
        replay = replay_of_file(data, 0)
        view("file", [entry for _, entry in read_entries(data)], 0).model_dump_json()
    except BadRecordError:  # From an entry after the first.
        return False
    except RefusedError as refusal:
        check_message(refusal.problem.message, refusal.problem.message_zh)
        return False
    replay.model_dump_json()
    assert record_in_file(replay.record.model_dump_json().encode(), 0) == replay.record
    return True


@st.composite
def _odd_matches(draw: DrawFn) -> bytes:
    """Return a valid record of a few steps, on any map or from any opening, with resignations out of turn."""
    options: Json
    moves: st.SearchStrategy[Any]
    if draw(st.booleans()):
        game, moves = GAMES["snake"], st.integers(0, 3)
        cells = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
        inside = [(row, column) for row, column in cells if 0 < row < ROWS - 1 and 0 < column < COLUMNS - 1]
        chosen = draw(st.sets(st.sampled_from(inside)))
        free = (chosen if draw(st.booleans()) else set(inside) - chosen) | set(STARTS)
        options = {"map": "".join("0" if cell in free else "1" for cell in cells)}
    else:
        # Stones that alternate as these do never make five, even on a full board.
        points = [[row, column] for row in range(SIZE) for column in range(SIZE)]
        black, white = ([each for each in points if (each[0] + each[1] // 2) % 2 == side] for side in (0, 1))
        order = [each for pair in zip(black, white, strict=False) for each in pair]
        stones = draw(st.sampled_from([0, 1, 30, 150, len(order) - 3, len(order)]))
        game, options = GAMES["gomoku"], {"opening": order[:stones]}
        moves = st.sampled_from([each for each in points if each not in order[:stones]])

    def act(state: Any, acting: Sequence[int], step: int) -> list[Any]:
        actions = [draw(moves) if seat in acting and step <= _ANALYSED_STEPS else None for seat in (0, 1)]
        idle = st.sampled_from([None, None, None, RESIGN] if game.resigns else [None])
        return [draw(idle) if game.check(state, seat, action) else action for seat, action in enumerate(actions)]

    return play_steps(game, 1, [RecordedPlayer(name="A")] * 2, act, options).model_dump_json().encode()


def _check_analysis(data: bytes) -> bool:
    record = record_in_file(data, 0)
    return bool(report.in_full(record, analyse(record)))


@contextmanager
def analysis() -> Iterator[Parser]:
    yield Parser(_odd_matches(), _check_analysis, _short_match("snake", 2, [0], {}).model_dump_json().encode())


@contextmanager
def record_file() -> Iterator[Parser]:
    samples = _samples()
    yield Parser(_files(samples), _check, json.dumps(samples[0]).encode())
