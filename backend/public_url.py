"""The address for links that users pass on."""

import asyncio

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from backend.settings import Settings
from servicekit.addresses import is_loopback, network_urls

routes = APIRouter(tags=["server"])


class PublicUrl(BaseModel):
    url: str | None = Field(description="Such as `http://192.168.1.20:3000`; none if it is not known.")


@routes.get("/public-url")
async def public_url(request: Request) -> PublicUrl:
    """Where others reach the site: `KOB_PUBLIC_URL`, or for a caller on the server itself its network address."""
    settings: Settings = request.app.state.settings
    if settings.public_url:
        return PublicUrl(url=settings.public_url)
    # Others have an address that works already, and need not learn of a private network. A caller through a
    # container's published port is one of those, and the container's own address would be useless to it.
    if not (request.client and is_loopback(request.client.host)):
        return PublicUrl(url=None)
    urls = await asyncio.to_thread(network_urls, settings.host, settings.port)
    return PublicUrl(url=urls[0] if urls else None)
