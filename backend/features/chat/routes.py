"""The routes of a match's two chats: the players' and the spectators'."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.chat.log import match_channel, spectator_channel
from backend.features.chat.schemas import ChatLog, Saying
from backend.features.chat.service import ChatService
from backend.features.matches.service import MatchService
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.dependencies import Id, Provided
from backend.infra.identity import Login

routes = APIRouter(tags=["chat"])


@routes.get("/matches/{match_id}/chat")
async def read_players_chat(
    matches: Provided[MatchService], chat: Provided[ChatService], login: LoggedIn, match_id: Id
) -> ChatLog:
    """Only for the match's players."""
    await _require_player(matches, login, match_id)
    return await chat.read(match_channel(match_id))


@routes.post("/matches/{match_id}/chat", status_code=201)
async def say_to_players(
    matches: Provided[MatchService], chat: Provided[ChatService], login: LoggedIn, match_id: Id, saying: Saying
) -> ChatLog:
    await _require_player(matches, login, match_id)
    return await chat.say(login.user.id, match_channel(match_id), saying)


@routes.get("/matches/{match_id}/stands")
async def read_spectators_chat(matches: Provided[MatchService], chat: Provided[ChatService], match_id: Id) -> ChatLog:
    await matches.summary(match_id)
    return await chat.read(spectator_channel(match_id))


@routes.post("/matches/{match_id}/stands", status_code=201)
async def say_to_spectators(
    matches: Provided[MatchService], chat: Provided[ChatService], login: LoggedIn, match_id: Id, saying: Saying
) -> ChatLog:
    await matches.summary(match_id)
    return await chat.say(login.user.id, spectator_channel(match_id), saying)


async def _require_player(matches: MatchService, login: Login, match_id: int) -> None:
    if not any(each.user and each.user.id == login.user.id for each in (await matches.summary(match_id)).players):
        raise RefusedError(Reason.NOT_PLAYING)
