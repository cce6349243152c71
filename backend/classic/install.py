"""Adds the classic routes and socket to the application."""

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from backend.classic import routes as calls
from backend.classic import socket

_PATHS = ("/api/user/", "/api/ranklist/", "/api/record/")


class _ClassicCorsMiddleware:
    """Allows any origin on the classic paths only, and without cookies.

    The classic web app is served from elsewhere.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._cors_app = CORSMiddleware(app, allow_origins=["*"], allow_methods=["GET", "POST"], allow_headers=["*"])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._cors_app if scope.get("path", "").startswith(_PATHS) else self._app)(scope, receive, send)


def install_classic(app: FastAPI) -> None:
    app.include_router(calls.routes, include_in_schema=False)
    app.include_router(socket.routes)
    app.add_middleware(_ClassicCorsMiddleware)
