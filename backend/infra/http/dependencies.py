"""Route parameters that every feature may use."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from fastapi import Depends, Path, Response
from starlette.requests import HTTPConnection

from backend.infra.db.schema import MAX_ID
from backend.infra.games import DEFAULT_GAME, get_game
from backend.infra.rate_limits import address_of
from games.interface import Game

Id = Annotated[int, Path(ge=0, le=MAX_ID)]
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}
"""The OpenAPI description of a route that reads the raw body."""
_Service = TypeVar("_Service")

# Every dependency is async, because FastAPI would run a plain function on a thread.
if TYPE_CHECKING:
    Provided = Annotated[_Service, "provided"]
else:

    class Provided:
        """A parameter of type `Provided[BotService]` gets the BotService that `backend.app.wiring` built."""

        @classmethod
        @cache
        def __class_getitem__(cls, kind: type) -> Any:
            async def service(connection: HTTPConnection) -> object:
                return connection.app.state.provided[kind]

            return Annotated[kind, Depends(service)]


def responds_with(media_type: str) -> dict[str, Any]:
    """Return the arguments that describe a route whose reply is not JSON."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


async def _game(game: str = DEFAULT_GAME) -> Game[Any]:
    return get_game(game)


Address = Annotated[str, Depends(_address)]
GameParam = Annotated[Game[Any], Depends(_game)]
