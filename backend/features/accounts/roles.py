"""What a user may do on the site as a whole."""

from typing import Literal

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.infra.errors import Reason, RefusedError

Role = Literal["admin", "teacher", "user"]


async def role_of(connection: AsyncConnection, user_id: int) -> Role:
    role: Role | None = await connection.scalar(select(users.c.role).where(users.c.id == user_id))
    return role or "user"


async def require_role(connection: AsyncConnection, user_id: int, least: Literal["admin", "teacher"]) -> None:
    """Refuse unless the user has this role, or is an admin."""
    if await role_of(connection, user_id) not in (least, "admin"):
        raise RefusedError(Reason.NOT_ALLOWED)
