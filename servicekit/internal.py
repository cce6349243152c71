"""The frame of a small service: one that only the backend calls."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings
from starlette.types import Lifespan


class ServiceSettings(BaseSettings):
    """Read with the service's own prefix, such as KOB_MATCHING_."""

    host: str = "127.0.0.1"
    port: int
    token: SecretStr = Field(min_length=16)


def internal_app(routes: APIRouter, token: SecretStr, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """Serves `routes` to callers that hold the token, and /healthz to anyone."""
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
