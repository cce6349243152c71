"""Builds the FastAPI application from the features' routes."""

from importlib.metadata import version
from typing import Any

import orjson
from fastapi import APIRouter, FastAPI, WebSocket
from pydantic import TypeAdapter
from starlette.types import Receive, Scope, Send

from backend.classic.install import install_classic
from backend.features.accounts.routes import routes as accounts
from backend.features.admin.routes import routes as admin
from backend.features.bots.file_routes import routes as bot_files
from backend.features.bots.routes import routes as bots
from backend.features.chat.routes import routes as chat
from backend.features.grades.routes import routes as grades
from backend.features.groups.routes import routes as groups
from backend.features.league.routes import routes as league
from backend.features.lobby.routes import routes as lobby
from backend.features.matches.routes import routes as matches
from backend.features.notices.routes import routes as notices
from backend.features.positions.routes import routes as positions
from backend.features.profiles.routes import routes as profiles
from backend.features.ranking.routes import routes as ranking
from backend.features.redaction.routes import routes as redaction
from backend.features.rooms.chat_routes import routes as room_chat
from backend.features.rooms.routes import routes as rooms
from backend.features.rosters.routes import routes as rosters
from backend.features.server.routes import health_routes
from backend.features.server.routes import routes as server
from backend.features.similarity.routes import routes as similarity
from backend.features.sockets.player import PlayerEndpoint
from backend.features.sockets.schemas import ClientMessage, ServerMessage, WatcherMessage
from backend.features.sockets.spectator import SpectatorEndpoint
from backend.features.storage.routes import routes as storage
from backend.features.tournaments.routes import routes as tournaments
from backend.features.waiting.routes import routes as waiting
from backend.features.watching.routes import routes as watching
from backend.features.workbench.routes import routes as workbench
from backend.infra.http.error_handlers import ErrorReply
from backend.infra.http.static_files import install_static_files

_DESCRIPTION = (
    "Live play is on the WebSocket `/api/v1/ws`, which takes the schema `ClientMessage`. "
    "`/api/v1/ws/watch` takes `WatcherMessage`. Both send `ServerMessage`."
)
_ERRORS: dict[int | str, dict[str, Any]] = {"default": {"model": ErrorReply, "description": "Any refusal or failure."}}
# Two schemas are called Notice, so pydantic names them by module. Clients that were generated from a released
# document use the names on the right, which therefore stay.
_PUBLISHED_NAMES = {
    "backend__features__chat__schemas__Notice": "backend__chat__lines__Notice",
    "backend__features__notices__schemas__Notice": "backend__notices__board__Notice",
}
_SOCKETS = {"/api/v1/ws": PlayerEndpoint, "/api/v1/ws/watch": SpectatorEndpoint}


class _App(FastAPI):
    """FastAPI, with a direct path to the two sockets and with their messages in the OpenAPI document."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Serve our sockets directly. Open calls in the middleware and router would be a quarter of their memory."""
        if scope["type"] == "websocket" and scope["path"] in _SOCKETS:
            await self.state.provided[_SOCKETS[scope["path"]]].serve(WebSocket(scope, receive, send))
        else:
            await super().__call__(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        """Return the OpenAPI document with the sockets' messages added, so that it types a whole client."""
        text = orjson.dumps(super().openapi()).decode()
        for generated, published in _PUBLISHED_NAMES.items():
            text = text.replace(generated, published)
        document: dict[str, Any] = orjson.loads(text)
        schemas = document["components"]["schemas"]
        directions: dict[str, Any] = {
            "ClientMessage": ClientMessage,
            "WatcherMessage": WatcherMessage,
            "ServerMessage": ServerMessage,
        }
        for name, messages in directions.items():
            schemas[name] = TypeAdapter(messages).json_schema(ref_template="#/components/schemas/{model}")
            for part, schema in schemas[name].pop("$defs").items():
                schemas.setdefault(part, schema)
        return document


def create_app() -> FastAPI:
    """Make the application. To serve it, set `state.provided` and the lifespan, as `backend.app.main` does."""
    app = _App(
        title="King of Bots",
        version=version("king-of-bots"),
        description=_DESCRIPTION,
        responses=_ERRORS,
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own pages load from another host, so the web client carries one instead.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    api = APIRouter(prefix="/api/v1")
    for routes in (
        accounts,
        profiles,
        lobby,
        rooms,
        room_chat,
        chat,
        bots,
        bot_files,
        workbench,
        positions,
        storage,
        league,
        matches,
        ranking,
        watching,
        notices,
        redaction,
        waiting,
        groups,
        rosters,
        tournaments,
        grades,
        similarity,
        admin,
        server,
    ):
        api.include_router(routes)
    app.include_router(api)
    app.include_router(health_routes)
    install_classic(app)
    install_static_files(app)
    return app
