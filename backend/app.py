from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, WebSocket
from pydantic import TypeAdapter
from starlette.types import Receive, Scope, Send

from backend.accounts.routes import routes as accounts
from backend.bots.routes import routes as bots
from backend.chat.routes import routes as chat
from backend.classic.install import install_classic
from backend.error_replies import ErrorReply
from backend.injected import TheSite
from backend.league.routes import routes as league
from backend.lobby.activity import routes as activity
from backend.lobby.routes import routes as lobby
from backend.notices.routes import routes as notices
from backend.pages import install_pages
from backend.play.protocol import ClientMessage, ServerMessage, WatcherMessage
from backend.play.socket import play
from backend.profiles.routes import routes as profiles
from backend.public_url import routes as public_url
from backend.quota.routes import routes as quota
from backend.ranking.routes import routes as ranking
from backend.records.routes import routes as records
from backend.redaction.routes import routes as redaction
from backend.refusals import Reason, RefusedError
from backend.rooms.routes import routes as rooms
from backend.watching.routes import routes as watching
from backend.watching.socket import watch
from backend.workbench.routes import routes as workbench

_DESCRIPTION = (
    "Live play is on the WebSocket `/api/v1/ws`, which takes the schema `ClientMessage`. "
    "`/api/v1/ws/watch` takes `WatcherMessage`. Both send `ServerMessage`."
)
_ERRORS: dict[int | str, dict[str, Any]] = {"default": {"model": ErrorReply, "description": "Any refusal or failure."}}
_SOCKETS = {"/api/v1/ws": play, "/api/v1/ws/watch": watch}


class _App(FastAPI):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Our sockets skip the middleware and the router, whose open calls would be a quarter of their memory."""
        if scope["type"] == "websocket" and scope["path"] in _SOCKETS:
            await _SOCKETS[scope["path"]](WebSocket(scope, receive, send), self.state.site)
        else:
            await super().__call__(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        """With the socket's messages, so that one document types a whole client."""
        document = super().openapi()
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
    """The caller puts a Site in `state.site`, and its Settings in `state.settings`."""
    app = _App(
        title="King of Bots",
        version=version("king-of-bots"),
        description=_DESCRIPTION,
        responses=_ERRORS,
        lifespan=lambda app: app.state.site.running(),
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
        activity,
        rooms,
        chat,
        bots,
        workbench,
        quota,
        league,
        records,
        ranking,
        watching,
        notices,
        redaction,
        public_url,
    ):
        api.include_router(routes)
    app.include_router(api)

    @app.get("/healthz", tags=["server"])
    async def health(site: TheSite) -> dict[str, str]:
        """200 once the storage and one of each service are ready, else 503."""
        if down := await site.not_ready():
            raise RefusedError(Reason.NOT_READY, services=", ".join(down))
        return {"status": "ok"}

    install_classic(app)
    install_pages(app)
    return app
