"""The route that gives the caller's places in line."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import AnyCaller
from backend.features.waiting.schemas import Waiting
from backend.features.waiting.service import WaitingService
from backend.infra.http.dependencies import Provided

routes = APIRouter(tags=["server"])


@routes.get("/waiting")
async def list_waiting(waiting: Provided[WaitingService], caller: AnyCaller) -> list[Waiting]:
    """The caller's work that waits in line: by their token if they send one, or else by their address.

    To cancel a request that waits, hang up on it.
    """
    return await waiting.places_of(caller.owner)
