"""Leaving word for every running backend."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.admin.tables import orders
from backend.database import Turn, now, take_turn

_KEEP_ORDERS = timedelta(hours=1)


async def leave_order(connection: AsyncConnection, kind: str, **details: object) -> int:
    """Stores an order, and returns its id.

    It holds up all other orders until its transaction ends, so that must wait for no other lock afterwards.
    """
    # Backends ask for ids above the last that they saw, so ids must be committed in order.
    await take_turn(connection, Turn.ORDERING)
    await connection.execute(delete(orders).where(orders.c.created_at < now() - _KEEP_ORDERS))
    row = {"kind": kind, "details": details, "created_at": now()}
    return int((await connection.execute(insert(orders).returning(orders.c.id), row)).scalar_one())


async def order_sockets_closed(connection: AsyncConnection, user_id: int, ended_logins: Sequence[str]) -> None:
    if ended_logins:
        await leave_order(connection, "logins", user=user_id, ended=list(ended_logins))
