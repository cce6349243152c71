"""Reads users by id, or by login."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, logins, users
from backend.infra.identity import User, user_of

_USERS = select(users.c.id, *USER_COLUMNS).where(users.c.id.in_(bindparam("ids")))
_BY_LOGIN = (
    select(logins.c.id, users.c.id, *USER_COLUMNS).join_from(logins, users).where(logins.c.id.in_(bindparam("ids")))
)


async def current_users(connection: AsyncConnection, ids: Collection[int]) -> dict[int, User]:
    """Return users as they are now, by id. A socket or a ticket holds the name and avatar from when it was made."""
    return {row.id: user_of(*row) for row in await connection.execute(_USERS, {"ids": ids})}


async def users_of_logins(connection: AsyncConnection, login_ids: Sequence[str]) -> list[User | None]:
    """Return the user of each login, or None for a login that has ended."""
    found = {row[0]: user_of(*row[1:]) for row in await connection.execute(_BY_LOGIN, {"ids": login_ids})}
    return [found.get(login_id) for login_id in login_ids]
