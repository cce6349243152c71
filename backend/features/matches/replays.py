"""Turns a record into frames, so that the browser needs no rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from backend.features.matches.schemas import BotLog, Replay
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import printable
from backend.live.schemas import MatchSummary
from games.catalog import game_of
from games.interface import Game, Json
from games.record import BadRecordError, Record, replay
from games.record_file import no_such_record_error, read_entries, read_record


def states_of(record: Record) -> tuple[Game[Any], list[Any]]:
    """Return the record's game under the rules that it was played by, and every state of the match."""
    with refusing_bad_records():
        game = game_of(record)
        return game, replay(game, record)


def replay_of(record: Record, match: MatchSummary | None = None) -> Replay:
    game, states = states_of(record)
    frames = [game.replay_view(state) for state in states]
    return Replay(
        match=match, record=record, scene=game.scene(states[0]), pace_ms=game.turn(states[0]).pace_ms, frames=frames
    )


def explain(record: Record, seat: int, bot_id: int | None, moves: Iterable[Json], move_ms: int | None = None) -> BotLog:
    """Return a bot's log with the input of each move added. Inputs are not stored, since the rules give them again."""
    game, states = states_of(record)
    limit = {"time_ms": move_ms} if move_ms else {}
    explained = [move | {"input": game.bot_input(states[move["step"] - 1], seat) | limit} for move in moves]
    return BotLog(seat=seat, bot_id=bot_id, moves=explained)


def record_in_file(data: bytes, index: int) -> Record:
    with refusing_bad_records():
        for _, entry in islice(read_entries(data), index, None):
            return read_record(entry)
        raise no_such_record_error(index)


def replay_of_file(data: bytes, index: int) -> Replay:
    return replay_of(record_in_file(data, index))


@contextmanager
def refusing_bad_records() -> Iterator[None]:
    try:
        yield
    except BadRecordError as error:
        raise RefusedError(
            Reason.BAD_RECORD, detail=printable(str(error)), detail_zh=printable(error.cause_zh)
        ) from None
