"""What `kob view` serves: the web client and one file's records, with no database and no other service."""

from typing import Annotated, Any

from fastapi import FastAPI, Query
from pydantic import BaseModel, Field
from starlette.middleware.trustedhost import TrustedHostMiddleware

from backend.features.matches.replays import explain, refusing_bad_records, replay_of
from backend.features.matches.schemas import BotLog, Replay
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.static_files import install_static_files
from botrunner.models import BotMove
from games.record import Record
from games.record_file import no_such_record_error, read_record


class _SavedLog(BaseModel):
    """The log of one seat's bot, as `kob duel` saves it."""

    seat: int
    moves: list[BotMove] = Field(fail_fast=True)
    overrides: dict[str, Any] = Field(default_factory=dict, description="What the series changed in each state.")


class _SavedLogs(BaseModel):
    """The bot logs that `kob duel` adds to a record."""

    logs: list[_SavedLog] = Field(default_factory=list, fail_fast=True)


class Viewed(BaseModel):
    """One record of the viewed file, with the file's name and its number of records."""

    name: str
    count: int
    replay: Replay
    logs: list[BotLog]


def view(name: str, entries: list[Any], index: int) -> Viewed:
    with refusing_bad_records():
        if index >= len(entries):
            raise no_such_record_error(index)
        record = read_record(entries[index])
        replay = replay_of(record)
    try:
        viewed = Viewed(name=name, count=len(entries), replay=replay, logs=_read_logs(record, entries[index]))
        viewed.model_dump_json(include={"logs"})  # It fails on a lone surrogate, or on very deep nesting.
    except ValueError:
        raise RefusedError(
            Reason.BAD_RECORD, detail="its logs do not fit its moves", detail_zh="其中的日志与走法不符"
        ) from None
    return viewed


def _read_logs(record: Record, entry: Any) -> list[BotLog]:
    """Return the entry's logs, with each move's input. Raises ValueError."""
    logs = []
    # Of repeats, the last counts. Each log takes a replay, and each move an input that is far larger than the move.
    for seat, saved in {log.seat: log for log in _SavedLogs.model_validate(entry).logs}.items():
        moves = {move.step: dict(move) for move in saved.moves}
        if not 0 <= seat < record.setup.seats or not all(1 <= step <= len(record.inputs) + 1 for step in moves):
            raise ValueError("The record has no such seat or step.")
        logs.append(explain(record, seat, None, moves.values()))
        for move in logs[-1].moves:
            move.input |= saved.overrides
    return logs


def create_viewer(name: str, entries: list[Any]) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.get("/api/v1/viewed")
    def viewed(index: Annotated[int, Query(ge=0)] = 0) -> Viewed:
        return view(name, entries, index)

    install_static_files(app)
    # There is no login, so a website that points its own name at this machine must not get to read the file.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return app
