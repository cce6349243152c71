"""The route that lists notices."""

from fastapi import APIRouter

from backend.features.notices.schemas import Notice
from backend.features.notices.service import SHOWN, NoticeService
from backend.infra.http.dependencies import Provided

routes = APIRouter(tags=["notices"])


@routes.get("/notices", description=f"The latest {SHOWN}, newest first.")
async def list_notices(notices: Provided[NoticeService]) -> list[Notice]:
    return await notices.latest()
