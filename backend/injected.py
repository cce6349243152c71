"""What routes ask for by type."""

from typing import Annotated, Any

from fastapi import Depends, Path
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from backend.accounts.models import Login
from backend.database import MAX_ID
from backend.known_games import FRONT_DOOR, game_called
from backend.refusals import Reason, RefusedError
from backend.site import Site
from backend.throttle import address_of
from games.interface import Game

Id = Annotated[int, Path(ge=0, le=MAX_ID)]
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}
"""Describes, for OpenAPI, a route that reads the raw body."""
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


# All are async, because FastAPI would give each plain function a trip to a thread.
async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


async def _game(game: str = FRONT_DOOR) -> Game[Any]:
    return game_called(game)


async def _maybe_login(site: TheSite, bearer: _Bearer) -> Login | None:
    return await site.accounts.authenticate(bearer.credentials) if bearer else None


MaybeLoggedIn = Annotated[Login | None, Depends(_maybe_login)]


async def _login(login: MaybeLoggedIn) -> Login:
    if login is None:
        raise RefusedError(Reason.NOT_LOGGED_IN)
    return login


Address = Annotated[str, Depends(_address)]
TheGame = Annotated[Game[Any], Depends(_game)]
LoggedIn = Annotated[Login, Depends(_login)]
