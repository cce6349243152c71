from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from backend.database import MAX_ID
from backend.injected import FILE_BODY, Address, Id, LoggedIn, TheGame, TheSite
from backend.paging import Cursor, PageSize
from backend.records.models import BotLog, MatchPage, MatchSummary, Replay
from backend.records.workshop import answer_with_file, answer_with_replay
from backend.throttle import Limit
from games.record import Record

routes = APIRouter(tags=["records"])
_MOST_RECORDS = 20_000  # More than fit in a request.


@routes.get("/matches")
async def list_matches(
    site: TheSite,
    game: TheGame,
    user_id: Annotated[int | None, Query(ge=1, le=MAX_ID, description="Only this user's matches.")] = None,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> MatchPage:
    """Finished matches, newest first."""
    return await site.archive.page(game.name, limit, cursor, user_id)


@routes.get("/matches/{match_id}")
async def read_match(site: TheSite, match_id: Id) -> MatchSummary:
    return await site.archive.summary(match_id)


@routes.get("/matches/{match_id}/replay", response_model=Replay)
async def read_replay(site: TheSite, request: Request, match_id: Id) -> Replay | Response:
    match, record = await site.archive.finished(match_id)
    return await answer_with_replay(request, record, match)


@routes.get("/matches/{match_id}/record")
async def download_record(site: TheSite, match_id: Id, response: Response) -> Record:
    """The file that `kob verify` checks and POST /replays opens."""
    record = await site.archive.record(match_id)
    response.headers["Content-Disposition"] = f'attachment; filename="{record.game}-{match_id}.json"'
    return record


@routes.get("/matches/{match_id}/bot-logs")
async def read_bot_logs(site: TheSite, login: LoggedIn, match_id: Id) -> list[BotLog]:
    """What the caller's own bots were given, answered and printed in this match."""
    return await site.archive.bot_logs(match_id, login.user.id)


@routes.post("/replays", response_model=Replay, openapi_extra=FILE_BODY)
async def open_record_file(
    site: TheSite,
    address: Address,
    request: Request,
    index: Annotated[int, Query(ge=0, le=_MOST_RECORDS, description="Which record of the file, from 0.")] = 0,
) -> Replay | Response:
    """Replays a record file, ours or classic, and stores nothing."""
    await site.throttle.spend(Limit.REPLAY_FILES_BY_ADDRESS, address)
    return await answer_with_file(request, await request.body(), index)
