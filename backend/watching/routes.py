import secrets
from importlib.resources import files

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from backend.injected import TheGame, TheSite
from backend.records.models import Replay
from backend.records.workshop import answer_with_showcase
from backend.watching.gallery import LISTED, MatchInPlay

routes = APIRouter(tags=["watching"])


class Live(BaseModel):
    players_online: int
    matches_running: int
    matches: list[MatchInPlay] = Field(description=f"Up to {LISTED}: rated ones first, then by their players' points.")


@routes.get("/live")
async def live(site: TheSite) -> Live:
    matches = await site.gallery.best_matches()
    activity = site.gallery.activity()
    return Live(players_online=activity["players_online"], matches_running=activity["matches_running"], matches=matches)


@routes.get("/showcase", response_model=Replay)
async def showcase(game: TheGame, request: Request) -> Response:
    """One of a few recorded matches between house bots, to show while nobody is playing."""
    lines = files(f"games.{game.name}").joinpath("showcase.jsonl").read_bytes().splitlines()
    return await answer_with_showcase(request, secrets.choice(lines))
