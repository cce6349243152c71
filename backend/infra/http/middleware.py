"""The middleware for every HTTP request: a body limit, headers that keep users' text inert, and a reply at a stop."""

import asyncio

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from backend.infra.errors import Reason, RefusedError
from backend.infra.http.error_handlers import error_reply
from botproject.layout import MAX_ARCHIVE_BYTES, MAX_BYTES

MAX_HEAD_BYTES = 1024 * 1024
_BODY_MEGABYTES = 2
_LARGER_BODIES = {
    "/api/v1/me/avatar": 20,  # Straight from a phone's camera.
    "/api/v1/bot-files": MAX_BYTES >> 20,
    "/api/v1/bot-files/import": MAX_ARCHIVE_BYTES >> 20,
}

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}


class SecurityMiddleware:
    """Limits the size of request bodies, adds security and caching headers, and answers a request that a stop cancels.

    Starlette's own body limit and uvicorn's answer to a cancelled request are plain text, a second error shape.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        megabytes = _LARGER_BODIES.get(scope["path"], _BODY_MEGABYTES)
        declared, received = int(Headers(scope=scope).get("content-length", 0)), 0
        answered = False

        async def bounded_receive() -> Message:
            nonlocal received
            if declared <= megabytes << 20:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= megabytes << 20:
                    return message
            raise HTTPException(413, f"{megabytes} MB")

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", _cache_control(scope["path"], message["status"]))
            await send(message)

        try:
            await self._app(scope, bounded_receive, send_with_headers)
        except asyncio.CancelledError:
            if answered:
                raise
            await error_reply(RefusedError(Reason.SERVER_STOPPING))(scope, receive, send_with_headers)


def _cache_control(path: str, status: int) -> str:
    if path.startswith("/assets/") and status < 400:
        return "public, max-age=31536000, immutable"  # The build puts a hash in each name.
    return "no-store" if path.startswith("/api/") else "no-cache"
