"""The routes of the staff console."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.accounts.roles import require_role
from backend.features.audit.schemas import StaffActionPage
from backend.features.audit.service import read_actions
from backend.infra.db.database import Database
from backend.infra.http.dependencies import Provided
from backend.infra.paging import Cursor

routes = APIRouter(prefix="/staff", tags=["staff"])


@routes.get("/actions")
async def list_staff_actions(database: Provided[Database], login: LoggedIn, cursor: Cursor = None) -> StaffActionPage:
    async with database.read() as connection:
        await require_role(connection, login.user.id, "admin")
        return await read_actions(connection, cursor)
