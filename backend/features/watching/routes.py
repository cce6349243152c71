"""The routes for live matches and showcase replays."""

import secrets
from importlib.resources import files

from fastapi import APIRouter, Request, Response

from backend.features.accounts.dependencies import AnyCaller
from backend.features.matches.replay_worker import ReplayWorker
from backend.features.matches.schemas import Replay
from backend.features.watching.schemas import Live
from backend.features.watching.service import SpectatorService
from backend.infra.http.dependencies import GameParam, Provided

routes = APIRouter(tags=["watching"])


@routes.get("/live")
async def live(spectators: Provided[SpectatorService]) -> Live:
    matches = await spectators.top_matches()
    activity = spectators.activity()
    return Live(players_online=activity["players_online"], matches_running=activity["matches_running"], matches=matches)


@routes.get("/showcase", response_model=Replay)
async def showcase(replays: Provided[ReplayWorker], caller: AnyCaller, game: GameParam, request: Request) -> Response:
    """One of a few recorded matches between house bots, to show while nobody is playing."""
    lines = files(f"games.{game.name}").joinpath("showcase.jsonl").read_bytes().splitlines()
    return await replays.answer_with_showcase(caller, request, secrets.choice(lines))
