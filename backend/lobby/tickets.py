"""The queue's rows."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Executable, Row, bindparam, delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.database import Database, built_once, now, upsert
from backend.lobby.tables import tickets
from backend.play.seat import Seat
from backend.play.store import Condition
from backend.play.tables import taken_seats
from backend.refusals import Reason, RefusedError

_DROP = delete(tickets).where(tickets.c.user_id == bindparam("user"))
_REDEEM = _DROP.where(tickets.c.serial == bindparam("number"))
_SEATED = select(exists().where(taken_seats.c.user_id == bindparam("user")))


class TicketGoneError(Exception):
    """Its holder has left, joined afresh, or been matched by another backend."""


@built_once
def _handing_in(connection: AsyncConnection) -> Executable:
    add = upsert(connection, tickets)
    return add.on_conflict_do_update(index_elements=["user_id"], set_=dict(add.excluded))


async def hand_in(database: Database, node: str, serial: int, game: str, seat: Seat) -> None:
    """It replaces any earlier ticket of that user."""
    row = {
        "user_id": seat.user_id,
        "serial": serial,
        "node": node,
        "game": game,
        "points": seat.player.points,
        "player": seat.player.model_dump(mode="json"),
        "bot_id": seat.bot_id,
        "since": now(),
    }
    async with database.write() as connection:
        await connection.execute(_handing_in(connection), row)
        await _refuse_if_seated(connection, seat.user_id)


async def take_back(database: Database, user_id: int) -> None:
    async with database.write() as connection:
        await dropping([user_id])(connection)
        await _refuse_if_seated(connection, user_id)


async def tickets_at(database: Database, nodes: Collection[str]) -> Sequence[Row[Any]]:
    async with database.read() as connection:
        return (await connection.execute(select(tickets).where(tickets.c.node.in_(nodes)))).all()


async def discard(database: Database, serials: Mapping[int, int]) -> None:
    """By user."""
    if serials:
        async with database.write() as connection:
            await _delete(connection, serials)


def dropping(user_ids: Collection[int]) -> Condition:
    async def drop(connection: AsyncConnection) -> None:
        for user_id in sorted(user_ids):
            await connection.execute(_DROP, {"user": user_id})

    return drop


def redeeming(serials: Mapping[int, int]) -> Condition:
    async def redeem(connection: AsyncConnection) -> None:
        if await _delete(connection, serials) < len(serials):
            raise TicketGoneError

    return redeem


async def _delete(connection: AsyncConnection, serials: Mapping[int, int]) -> int:
    """In id order, so that two backends cannot deadlock."""
    deleted = 0
    for user_id, serial in sorted(serials.items()):
        deleted += (await connection.execute(_REDEEM, {"user": user_id, "number": serial})).rowcount
    return deleted


async def _refuse_if_seated(connection: AsyncConnection, user_id: int | None) -> None:
    """Asked after writing the ticket, whose lock makes us wait for a match that is being opened with it."""
    if await connection.scalar(_SEATED, {"user": user_id}):
        raise RefusedError(Reason.ALREADY_PLAYING)
