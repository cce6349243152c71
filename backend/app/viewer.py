"""What `kob view` serves: the web client and one file's records, with no database and no other service."""

from typing import Annotated, Any

from fastapi import FastAPI, Query
from pydantic import BaseModel, Field, ValidationError
from starlette.middleware.trustedhost import TrustedHostMiddleware

from backend.features.matches.replays import explain, refusing_bad_records, replay_of
from backend.features.matches.schemas import BotLog, Replay
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.static_files import install_static_files
from botrunner.models import BotMove
from games.record_file import no_such_record_error, read_record


class _SavedLog(BaseModel):
    """The log of one seat's bot, as `kob duel` saves it."""

    seat: int
    moves: list[BotMove]
    overrides: dict[str, Any] = Field(default_factory=dict, description="What the series changed in each state.")


class _SavedLogs(BaseModel):
    """The bot logs that `kob duel` adds to a record."""

    logs: list[_SavedLog] = Field(default_factory=list)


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
        saved = _SavedLogs.model_validate(entries[index]).logs
        logs = [explain(record, log.seat, None, map(dict, log.moves)) for log in saved]
        for log, saved_log in zip(logs, saved, strict=True):
            for move in log.moves:
                move.input |= saved_log.overrides
    except (ValidationError, IndexError):
        raise RefusedError(
            Reason.BAD_RECORD, detail="its logs do not fit its moves", detail_zh="其中的日志与走法不符"
        ) from None
    return Viewed(name=name, count=len(entries), replay=replay, logs=logs)


def create_viewer(name: str, entries: list[Any]) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.get("/api/v1/viewed")
    def viewed(index: Annotated[int, Query(ge=0)] = 0) -> Viewed:
        return view(name, entries, index)

    install_static_files(app)
    # There is no login, so a website that points its own name at this machine must not get to read the file.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return app
