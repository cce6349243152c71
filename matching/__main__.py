"""Serves the matching service's one call, POST /groups."""

from fastapi import APIRouter

from matching.models import Groups, Waiting
from matching.pairing import pair
from servicekit.internal import ServiceSettings, internal_app
from servicekit.serving import serve
from servicekit.settings import read_or_exit

routes = APIRouter()


@routes.post("/groups")
async def groups(waiting: Waiting) -> Groups:
    return Groups(groups=pair(waiting.tickets))


if __name__ == "__main__":
    settings = read_or_exit(ServiceSettings, "KOB_MATCHING_")
    serve("matching", internal_app(routes, settings.token), settings)
