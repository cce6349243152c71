"""The routes that list the games, and tell a user's state in the queue."""

from typing import Any

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.lobby.queue import MatchQueue
from backend.features.lobby.schemas import GameInfo, QueueWait, UserActivity
from backend.infra.http.dependencies import GameParam, Provided
from games.catalog import GAMES

routes = APIRouter(tags=["lobby"])


@routes.get("/games")
async def games() -> list[GameInfo]:
    return [
        GameInfo(
            name=game.name,
            seats=game.seats,
            fewest_seats=game.fewest_seats or game.seats,
            timing=game.timing,
            ranking=game.ranking,
            resigns=game.resigns,
            characters=list(game.characters),
            house_bots=game.house,
            takes_bots=bool(game.house_bots),
        )
        for game in GAMES.values()
    ]


@routes.get("/menu")
async def menu(game: GameParam) -> dict[str, Any]:
    """The game's options and their previews, in its own terms."""
    return dict(game.menu)


@routes.get("/queue/wait")
async def queue_wait(queue: Provided[MatchQueue], game: GameParam, login: LoggedIn) -> QueueWait:
    """How long until you may join the queue, after repeatedly going out of matches before they count."""
    return QueueWait(seconds=await queue.wait_seconds(game.name, login.user.id))


@routes.get("/me/activity")
async def read_activity(queue: Provided[MatchQueue], login: LoggedIn) -> UserActivity:
    """The match in which the user has a seat, and the queue that they are in, on any device."""
    return await queue.activity_of(login.user.id)
