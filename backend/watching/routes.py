import secrets
from importlib.resources import files

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field

from backend.injected import Address, TheGame, TheSite
from backend.records.models import Replay
from backend.records.replays import replay_of
from backend.refusals import Reason, RefusedError
from backend.throttle import Limit
from backend.watching.gallery import LISTED, MatchInPlay
from backend.watching.socket import Watcher
from games.record import Record

MAX_WATCHERS_BY_ADDRESS = 1000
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


@routes.get("/showcase")
async def showcase(game: TheGame) -> Replay:
    """One of a few recorded matches between house bots, to show while nobody is playing."""
    lines = files(f"games.{game.name}").joinpath("showcase.jsonl").read_bytes().splitlines()
    return replay_of(Record.model_validate_json(secrets.choice(lines)))


@routes.websocket("/ws/watch")
async def watch(socket: WebSocket, site: TheSite, address: Address) -> None:
    open_from = site.gallery.open_from
    open_from[address] += 1
    try:
        await site.throttle.spend(Limit.WATCHERS_BY_ADDRESS, address)
        if site.throttle.enabled and open_from[address] > MAX_WATCHERS_BY_ADDRESS:
            raise RefusedError(Reason.TOO_FAST, seconds=60)
        await Watcher(socket, site).serve()
    except RefusedError:
        await socket.close()
    finally:
        open_from[address] -= 1
        if not open_from[address]:
            del open_from[address]
