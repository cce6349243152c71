"""Adds a user's row and changes its name, with the refusal for a name that is taken."""

from collections.abc import Awaitable, Callable, Iterable

from sqlalchemy import update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.names import name_key
from backend.features.accounts.tables import USER_COLUMNS, users
from backend.infra.db.database import upsert
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import User, user_of
from backend.infra.timestamps import now

AccountHook = Callable[[AsyncConnection, int], Awaitable[None]]
"""A function that runs in the transaction that creates or deletes an account. It gets the user's id."""


async def add_user(connection: AsyncConnection, name: str, password_hash: str, hooks: Iterable[AccountHook]) -> User:
    """Add a user with a validated name. The transaction stays usable after a refusal."""
    row = {"name": name, "name_key": name_key(name), "password_hash": password_hash, "created_at": now()}
    user_id = await connection.scalar(upsert(connection, users).on_conflict_do_nothing().returning(users.c.id), row)
    if not user_id:
        raise RefusedError(Reason.NAME_TAKEN, "username")
    for hook in hooks:
        await hook(connection, user_id)
    return user_of(user_id, name)


async def store_name(connection: AsyncConnection, user_id: int, name: str) -> User:
    """Give a locked user a validated name. The caller publishes `AccountChanged`."""
    change = update(users).where(users.c.id == user_id).values(name=name, name_key=name_key(name))
    try:
        return user_of(user_id, *(await connection.execute(change.returning(*USER_COLUMNS))).one())
    except IntegrityError:
        raise RefusedError(Reason.NAME_TAKEN, "username") from None
