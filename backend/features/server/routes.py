"""Routes about the server itself."""

import asyncio

from fastapi import APIRouter, Request

from backend.features.server.schemas import PublicUrl
from backend.features.server.service import HealthCheck
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.dependencies import Provided
from backend.infra.settings import Settings
from servicekit.addresses import is_loopback, network_urls

routes = APIRouter(tags=["server"])
health_routes = APIRouter(tags=["server"])
"""The routes that are served at the root, not under /api/v1."""


@routes.get("/public-url")
async def public_url(settings: Provided[Settings], request: Request) -> PublicUrl:
    """Where others reach the site: `KOB_PUBLIC_URL`, or for a caller on the server itself its network address."""
    if settings.public_url:
        return PublicUrl(url=settings.public_url)
    # Others have an address that works already, and need not learn of a private network. A caller through a
    # container's published port is one of those, and the container's own address would be useless to it.
    if not (request.client and is_loopback(request.client.host)):
        return PublicUrl(url=None)
    urls = await asyncio.to_thread(network_urls, settings.host, settings.port)
    return PublicUrl(url=urls[0] if urls else None)


@health_routes.get("/healthz")
async def health(check: Provided[HealthCheck]) -> dict[str, str]:
    """200 once the storage and one of each service are ready, else 503."""
    if down := await check.not_ready():
        raise RefusedError(Reason.NOT_READY, services=", ".join(down))
    return {"status": "ok"}
