from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from backend.injected import LoggedIn, TheGame, TheSite
from games.catalog import GAMES
from games.interface import Ranking, Timing

routes = APIRouter(tags=["lobby"])


class GameInfo(BaseModel):
    name: str
    seats: int = Field(description="A game with several has rooms.")
    fewest_seats: int
    timing: Timing
    ranking: Ranking | None = Field(description="A game with points has a queue.")
    resigns: bool
    characters: list[str]
    house_bots: list[str] = Field(description="Weakest first.")
    takes_bots: bool = Field(description="Whether users may upload bots for it.")


class QueueWait(BaseModel):
    seconds: int = Field(description="0 if you may join now.")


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
async def menu(game: TheGame) -> dict[str, Any]:
    """The game's options and their previews, in its own terms."""
    return dict(game.menu)


@routes.get("/queue/wait")
async def queue_wait(site: TheSite, game: TheGame, login: LoggedIn) -> QueueWait:
    """How long until you may join the queue, after repeatedly going out of matches before they count."""
    return QueueWait(seconds=await site.queue.wait_seconds(game.name, login.user.id))
