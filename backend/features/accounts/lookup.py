"""Reads users by id."""

from collections.abc import Collection

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.infra.identity import User, user_of

_USERS = select(users.c.id, *USER_COLUMNS).where(users.c.id.in_(bindparam("ids")))


async def current_users(connection: AsyncConnection, ids: Collection[int]) -> dict[int, User]:
    """Return users as they are now, by id. A socket or a ticket holds the name and avatar from when it was made."""
    return {row.id: user_of(*row) for row in await connection.execute(_USERS, {"ids": ids})}
