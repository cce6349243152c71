"""The lock that serialises changes to one account."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.infra.errors import Reason, RefusedError


async def lock_account(connection: AsyncConnection, user_id: int) -> None:
    """Lock a user's row, to serialise their changes across backends.

    Call it first in its transaction. The lock is too weak to block rows that only refer to the user, so their matches
    start and settle meanwhile.
    """
    if not await connection.scalar(select(users.c.id).where(users.c.id == user_id).with_for_update(key_share=True)):
        raise RefusedError(Reason.NOT_LOGGED_IN)
