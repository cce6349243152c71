from fastapi import APIRouter
from pydantic import BaseModel

from backend.accounts.models import Login
from backend.chat.lines import ChatLog, add_line, match_channel, read_log, room_channel, stands_channel
from backend.injected import Id, LoggedIn, TheSite
from backend.refusals import Reason, RefusedError
from backend.rooms.logic import refuse_if_kicked
from backend.rooms.routes import Code
from backend.site import Site
from backend.text import one_line, usable
from backend.throttle import Limit

MAX_LINE = 200
routes = APIRouter(tags=["chat"])


class Saying(BaseModel):
    text: str


@routes.get("/rooms/{code}/chat")
async def read_room_chat(site: TheSite, code: Code) -> ChatLog:
    """For players and spectators alike: anyone who has the code."""
    await site.rooms.get(code)
    return await read_log(site.database, room_channel(code))


@routes.post("/rooms/{code}/chat", status_code=201)
async def say_in_room(site: TheSite, login: LoggedIn, code: Code, saying: Saying) -> ChatLog:
    refuse_if_kicked(await site.rooms.get(code), login.user)
    return await _say(site, login, room_channel(code), saying.text)


@routes.get("/matches/{match_id}/chat")
async def read_players_chat(site: TheSite, login: LoggedIn, match_id: Id) -> ChatLog:
    """Only for the match's players."""
    await _require_player(site, login, match_id)
    return await read_log(site.database, match_channel(match_id))


@routes.post("/matches/{match_id}/chat", status_code=201)
async def say_to_players(site: TheSite, login: LoggedIn, match_id: Id, saying: Saying) -> ChatLog:
    await _require_player(site, login, match_id)
    return await _say(site, login, match_channel(match_id), saying.text)


@routes.get("/matches/{match_id}/stands")
async def read_spectators_chat(site: TheSite, match_id: Id) -> ChatLog:
    await site.archive.summary(match_id)
    return await read_log(site.database, stands_channel(match_id))


@routes.post("/matches/{match_id}/stands", status_code=201)
async def say_to_spectators(site: TheSite, login: LoggedIn, match_id: Id, saying: Saying) -> ChatLog:
    await site.archive.summary(match_id)
    return await _say(site, login, stands_channel(match_id), saying.text)


async def _require_player(site: Site, login: Login, match_id: int) -> None:
    if not any(each.user and each.user.id == login.user.id for each in (await site.archive.summary(match_id)).players):
        raise RefusedError(Reason.NOT_PLAYING)


async def _say(site: Site, login: Login, channel: str, typed: str) -> ChatLog:
    # The first bound only spares us tidying megabytes.
    if len(typed) > 10 * MAX_LINE:
        raise RefusedError(Reason.TOO_LONG, "text", limit=MAX_LINE)
    if not (text := usable(one_line(typed), "text", MAX_LINE)):
        raise RefusedError(Reason.EMPTY_LINE, "text")
    await site.throttle.spend(Limit.CHAT_BY_USER, login.user.id)
    masked = (await site.services.redact(text)).text
    async with site.database.write() as connection:
        await add_line(connection, channel, login.user.id, masked)
    site.feeds.changed(channel)
    return await read_log(site.database, channel)
