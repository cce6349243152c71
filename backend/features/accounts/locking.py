from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.infra.errors import Reason, RefusedError


async def lock_account(connection: AsyncConnection, user_id: int) -> None:
    """Puts a user's changes in line, on whichever backends they arrive. It comes first in its transaction.

    The lock is too weak to hold up rows that only point to the user, so their matches start and settle meanwhile.
    """
    if not await connection.scalar(select(users.c.id).where(users.c.id == user_id).with_for_update(key_share=True)):
        raise RefusedError(Reason.NOT_LOGGED_IN)
