"""The FastAPI application and settings of a small service, which only the backend calls."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException
from pydantic import SecretStr
from starlette.types import Lifespan

from servicekit.listening import Listening
from servicekit.settings import Token


class ServiceSettings(Listening):
    """A small service's address and token. They are read with its own prefix, such as KOB_MATCHING_."""

    token: Token


def internal_app(routes: APIRouter, token: SecretStr, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """Return an application that serves `routes` to callers that hold the token, and /healthz to anyone."""
    expected = f"Bearer {token.get_secret_value()}".encode()

    async def require_token(authorization: Annotated[str, Header()] = "") -> None:
        if not secrets.compare_digest(authorization.encode(), expected):
            raise HTTPException(401, "The service token is missing or wrong.")

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.include_router(routes, dependencies=[Depends(require_token)])

    @app.get("/healthz")
    async def healthz() -> bool:
        return True

    return app
