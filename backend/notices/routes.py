from fastapi import APIRouter

from backend.injected import TheSite
from backend.notices.board import SHOWN, Notice

routes = APIRouter(tags=["notices"])


@routes.get("/notices", description=f"The latest {SHOWN}, newest first.")
async def list_notices(site: TheSite) -> list[Notice]:
    return await site.board.latest()
