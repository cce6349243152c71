"""Stores, reads and deletes tickets, which are the queue's rows."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Executable, Row, bindparam, delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.bots.tables import bots
from backend.features.lobby.tables import tickets
from backend.features.matches.starting import BeforeOpening
from backend.features.matches.tables import taken_seats
from backend.infra.db.database import Database, cached_by_dialect, upsert
from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now
from backend.live.models import Seat

_DROP = delete(tickets).where(tickets.c.user_id == bindparam("user"))
_DROP_BY_SERIAL = _DROP.where(tickets.c.serial == bindparam("number"))
_SEATED = select(exists().where(taken_seats.c.user_id == bindparam("user")))
_WITH_HOLDERS = select(
    tickets,
    users.c.banned,
    bots.c.playing_version,
    bots.c.title.label("bot_title"),
    bots.c.updated_at.label("saved_at"),
).select_from(tickets.join(users).outerjoin(bots, bots.c.id == tickets.c.bot_id))
_LOCK_USERS = (
    select(users.c.id)
    .where(users.c.id.in_(bindparam("ids")), ~users.c.banned)
    .order_by(users.c.id)
    .with_for_update(read=True)
)
_LOCK_BOTS = (
    select(bots.c.id, bots.c.playing_version)
    .where(bots.c.id.in_(bindparam("ids")))
    .order_by(bots.c.id)
    .with_for_update(read=True)
)


class TicketGoneError(Exception):
    """A ticket can no longer be used.

    Its holder has left, joined afresh, been matched by another backend, or may no longer play as seated.
    """


@cached_by_dialect
def _upsert_ticket(connection: AsyncConnection) -> Executable:
    add = upsert(connection, tickets)
    return add.on_conflict_do_update(index_elements=["user_id"], set_=dict(add.excluded))


async def add_ticket(connection: AsyncConnection, node: str, serial: int, game: str, seat: Seat) -> None:
    """Store a ticket in place of any earlier one of its user. Refuses if they are in a match."""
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
    await connection.execute(_upsert_ticket(connection), row)
    await _refuse_if_seated(connection, seat.user_id)


async def remove_ticket(database: Database, user_id: int) -> None:
    async with database.write() as connection:
        await drop_tickets_of([user_id])(connection)
        await _refuse_if_seated(connection, user_id)


async def tickets_of_nodes(database: Database, nodes: Collection[str]) -> Sequence[Row[Any]]:
    """Return the tickets of those backends, each with the present state of its account and its bot."""
    async with database.read() as connection:
        return (await connection.execute(_WITH_HOLDERS.where(tickets.c.node.in_(nodes)))).all()


def why_invalid(ticket: Row[Any]) -> Reason | None:
    """Return why a row of `tickets_of_nodes` can no longer be matched, or None if it can."""
    if ticket.banned:
        return Reason.BANNED
    return Reason.QUEUED_BOT_DELETED if ticket.bot_id and ticket.playing_version is None else None


async def discard(database: Database, serials: Mapping[int, int]) -> None:
    """Delete the tickets that have these serials, which are given by user."""
    if serials:
        async with database.write() as connection:
            await _delete(connection, serials)


def drop_tickets_of(user_ids: Collection[int]) -> BeforeOpening:
    async def drop(connection: AsyncConnection) -> None:
        for user_id in sorted(user_ids):
            await connection.execute(_DROP, {"user": user_id})

    return drop


async def redeem(connection: AsyncConnection, serials: Mapping[int, int], seats: Sequence[Seat]) -> None:
    """Use up the tickets of a match that is being opened, if its accounts and bots are still as seated.

    Its locks make a ban, a deletion or a save wait until the match is open.
    """
    versions = {seat.bot_id: seat.player.bot.version for seat in seats if seat.player.bot}
    if len((await connection.execute(_LOCK_USERS, {"ids": list(serials)})).all()) < len(serials):
        raise TicketGoneError
    if versions:
        held = await connection.execute(_LOCK_BOTS, {"ids": list(versions)})
        if {bot.id: bot.playing_version for bot in held} != versions:
            raise TicketGoneError
    if await _delete(connection, serials) < len(serials):
        raise TicketGoneError


async def _delete(connection: AsyncConnection, serials: Mapping[int, int]) -> int:
    """Delete tickets, and return how many. It goes by user id, so that two backends cannot deadlock."""
    deleted = 0
    for user_id, serial in sorted(serials.items()):
        deleted += (await connection.execute(_DROP_BY_SERIAL, {"user": user_id, "number": serial})).rowcount
    return deleted


async def _refuse_if_seated(connection: AsyncConnection, user_id: int | None) -> None:
    """Refuse if the user is in a match.

    Call it after writing the ticket, whose lock makes us wait for a match that is being opened with it.
    """
    if await connection.scalar(_SEATED, {"user": user_id}):
        raise RefusedError(Reason.ALREADY_PLAYING)
