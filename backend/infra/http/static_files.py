"""Serves the built web client."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, Request
from starlette.middleware.gzip import GZipMiddleware

from backend.infra.errors import Reason, RefusedError
from backend.infra.http.error_handlers import install_error_replies
from backend.infra.http.middleware import SecurityMiddleware

_WEB_CLIENT = Path(__file__).parents[2] / "static"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


async def _outside_the_api(request: Request) -> None:
    if request.scope["path"].startswith("/api/"):
        raise RefusedError(Reason.NOT_FOUND)


def install_static_files(app: FastAPI) -> None:
    """Serve the web client, with the headers, compression and error shape that it counts on."""
    # Python takes these from Windows's registry, where .js may be text/plain, which no browser runs as a module.
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    pages = APIRouter(dependencies=[Depends(_outside_the_api)])
    pages.frontend("/", directory=_WEB_CLIENT, fallback="index.html", check_dir=False)
    app.include_router(pages)
    app.add_middleware(SecurityMiddleware)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=6)
    install_error_replies(app)
