"""Serves the built web client."""

from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, Request
from starlette.middleware.gzip import GZipMiddleware

from backend.error_replies import install_error_replies
from backend.guard import Guard
from backend.refusals import Reason, RefusedError

_WEB_CLIENT = Path(__file__).parent / "static"


async def _outside_the_api(request: Request) -> None:
    if request.scope["path"].startswith("/api/"):
        raise RefusedError(Reason.NOT_FOUND)


def install_pages(app: FastAPI) -> None:
    """With the headers, compression and error shape that the client counts on."""
    pages = APIRouter(dependencies=[Depends(_outside_the_api)])
    pages.frontend("/", directory=_WEB_CLIENT, fallback="index.html", check_dir=False)
    app.include_router(pages)
    app.add_middleware(Guard)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=6)
    install_error_replies(app)
