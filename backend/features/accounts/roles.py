"""What a user may do on the site as a whole."""

from typing import Literal

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.tables import sign_in_links, users
from backend.infra.errors import Reason, RefusedError

Role = Literal["admin", "teacher", "user"]
_ADMINS = select(users.c.id).where(users.c.role == "admin", ~users.c.banned).order_by(users.c.id)


async def role_of(connection: AsyncConnection, user_id: int) -> Role:
    role: Role | None = await connection.scalar(select(users.c.role).where(users.c.id == user_id))
    return role or "user"


async def require_role(connection: AsyncConnection, user_id: int, least: Literal["admin", "teacher"]) -> None:
    """Refuse unless the user has this role, or is an admin."""
    if await role_of(connection, user_id) not in (least, "admin"):
        raise RefusedError(Reason.NOT_ALLOWED)


async def has_admin(connection: AsyncConnection) -> bool:
    """Whether the site has an admin who is not banned."""
    return bool(await connection.scalar(_ADMINS.limit(1)))


async def require_other_admin(connection: AsyncConnection, user_id: int) -> None:
    """Refuse if the user is the only admin. It locks the admins, so that two cannot remove each other at once."""
    if await role_of(connection, user_id) == "admin":
        admins = await connection.scalars(_ADMINS.with_for_update(key_share=True))
        if list(admins) == [user_id]:
            raise RefusedError(AccountReason.LAST_ADMIN)


async def store_role(connection: AsyncConnection, user_id: int, role: Role) -> None:
    """Set a role, and void the links that must not lead to it."""
    await connection.execute(update(users).where(users.c.id == user_id), {"role": role})
    if role != "user":  # Whoever printed the user's link could otherwise use it to gain the role.
        await connection.execute(delete(sign_in_links).where(sign_in_links.c.user_id == user_id))
    if role == "admin":
        await connection.execute(delete(sign_in_links).where(sign_in_links.c.user_id.is_(None)))
