"""The routes for lists of matches, replays, records and bot logs."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import AwareDatetime

from backend.features.accounts.dependencies import AnyCaller, LoggedIn
from backend.features.matches.replay_worker import ReplayWorker
from backend.features.matches.schemas import BotLog, MatchPage, OwnMatchPage, Replay
from backend.features.matches.service import MatchService
from backend.features.matches.viewer import Viewer
from backend.infra.db.schema import MAX_ID
from backend.infra.games import get_game
from backend.infra.http.dependencies import FILE_BODY, Address, GameParam, Id, Provided
from backend.infra.paging import Cursor, PageSize
from backend.infra.rate_limits import Limit, RateLimiter
from backend.live.origins import MatchOrigin
from backend.live.schemas import MatchSummary
from games.record import Record

routes = APIRouter(tags=["records"])
_MOST_RECORDS = 20_000  # More than fit in a request.


@routes.get("/matches")
async def list_matches(
    matches: Provided[MatchService],
    game: GameParam,
    user_id: Annotated[int | None, Query(ge=1, le=MAX_ID, description="Only this user's matches.")] = None,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> MatchPage:
    """Finished matches, newest first."""
    return await matches.page(game.name, limit, cursor, user_id)


@routes.get("/me/matches")
async def list_own_matches(
    matches: Provided[MatchService],
    login: LoggedIn,
    game: Annotated[str | None, Query(description="By default, every game.")] = None,
    bot_id: Annotated[int | None, Query(ge=1, le=MAX_ID, description="Only this bot's matches.")] = None,
    since: Annotated[AwareDatetime | None, Query(description="Only those that ended then or later.")] = None,
    origin: Annotated[
        tuple[MatchOrigin, ...], Query(description="Only those of this origin. Repeat it for more.")
    ] = (),
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> OwnMatchPage:
    """All of the caller's finished matches that are kept, newest first: test runs and the games of series too."""
    name = None if game is None else get_game(game).name
    return await matches.own_page(login.user.id, limit, cursor, name, bot_id, since, origin)


@routes.get("/matches/{match_id}")
async def read_match(matches: Provided[MatchService], viewer: Viewer, match_id: Id) -> MatchSummary:
    return await matches.summary(match_id, viewer)


@routes.get("/matches/{match_id}/replay", response_model=Replay)
async def read_replay(
    matches: Provided[MatchService],
    replays: Provided[ReplayWorker],
    caller: AnyCaller,
    viewer: Viewer,
    request: Request,
    match_id: Id,
) -> Replay | Response:
    match, record = await matches.finished(match_id, viewer)
    return await replays.answer_with_replay(caller, request, record, match)


@routes.get("/matches/{match_id}/record")
async def download_record(matches: Provided[MatchService], viewer: Viewer, match_id: Id, response: Response) -> Record:
    """The file that `kob verify` checks and POST /replays opens."""
    record = await matches.record(match_id, viewer)
    response.headers["Content-Disposition"] = f'attachment; filename="{record.game}-{match_id}.json"'
    return record


@routes.get("/matches/{match_id}/bot-logs")
async def read_bot_logs(matches: Provided[MatchService], login: LoggedIn, match_id: Id) -> list[BotLog]:
    """What the caller's own bots were given, answered and printed. A tournament's staff get every bot's."""
    return await matches.bot_logs(match_id, login.user.id)


@routes.post("/replays", response_model=Replay, openapi_extra=FILE_BODY)
async def open_record_file(
    rate_limiter: Provided[RateLimiter],
    replays: Provided[ReplayWorker],
    caller: AnyCaller,
    address: Address,
    request: Request,
    index: Annotated[int, Query(ge=0, le=_MOST_RECORDS, description="Which record of the file, from 0.")] = 0,
) -> Replay | Response:
    """Replays a record file, ours or classic, and stores nothing."""
    await rate_limiter.spend(Limit.REPLAY_FILES_BY_ADDRESS, address)
    return await replays.answer_with_file(caller, request, await request.body(), index)
