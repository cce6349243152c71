"""Stores, reads and deletes tickets, which are the queue's rows."""

from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Executable, Row, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.bots.tables import bots
from backend.features.lobby.penalty import seconds_to_wait
from backend.features.lobby.tables import tickets
from backend.features.matches.starting import BeforeOpening, NewMatch
from backend.features.matches.tables import taken_seats
from backend.infra.db.database import Database, cached_by_dialect, upsert
from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now
from backend.live.models import Seat

_DROP = delete(tickets).where(tickets.c.user_id == bindparam("user"))
_DROP_BY_SERIAL = _DROP.where(tickets.c.serial == bindparam("number"))
_DROP_LOCKED = delete(tickets).where(tickets.c.user_id.in_(bindparam("ids")))
_SEATED = select(taken_seats.c.user_id).where(taken_seats.c.user_id.in_(bindparam("ids")))
_WITH_HOLDERS = (
    select(
        tickets,
        users.c.banned,
        bots.c.playing_version,
        bots.c.title.label("bot_title"),
        bots.c.updated_at.label("saved_at"),
    )
    .select_from(tickets.join(users).outerjoin(bots, bots.c.id == tickets.c.bot_id))
    .where(tickets.c.node.in_(bindparam("nodes")))
)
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
_LOCK_TICKETS = (
    select(tickets.c.user_id, tickets.c.serial)
    .where(tickets.c.user_id.in_(bindparam("ids")))
    .order_by(tickets.c.user_id)
    .with_for_update()
)


class NewTicket(NamedTuple):
    user_id: int
    serial: int
    game: str
    seat: Seat


class Group(NamedTuple):
    """The users who are to play one match."""

    serials: Mapping[int, int]
    """The serial of each one's ticket, by user."""
    match: NewMatch


@cached_by_dialect
def _upsert_ticket(connection: AsyncConnection) -> Executable:
    add = upsert(connection, tickets)
    return add.on_conflict_do_update(index_elements=["user_id"], set_=dict(add.excluded))


async def add_tickets(
    connection: AsyncConnection, new: Sequence[NewTicket], node: str, ladder_limits: bool
) -> list[RefusedError | None]:
    """Store tickets in place of their users' earlier ones. Return, for each, why it was refused or else None."""
    rows = [
        {
            "user_id": user_id,
            "serial": serial,
            "node": node,
            "game": game,
            "points": seat.player.points,
            "player": seat.player.model_dump(mode="json"),
            "bot_id": seat.bot_id,
            "since": now(),
        }
        for user_id, serial, game, seat in new
    ]
    await connection.execute(_upsert_ticket(connection), sorted(rows, key=itemgetter("user_id")))
    user_ids = [ticket.user_id for ticket in new]
    seated = await _seated(connection, user_ids)
    # Read after the seats, because only then is the last match of a user without one surely settled.
    waits = await seconds_to_wait(connection, user_ids) if ladder_limits else {}

    def refusal_of(ticket: NewTicket) -> RefusedError | None:
        if ticket.user_id in seated:
            return RefusedError(Reason.ALREADY_PLAYING)
        seconds = waits.get((ticket.user_id, ticket.game))
        return RefusedError(Reason.QUEUE_WAIT, seconds=seconds) if seconds else None

    refusals = [refusal_of(ticket) for ticket in new]
    if refused := {ticket.user_id: ticket.serial for ticket, why in zip(new, refusals, strict=True) if why}:
        await _delete(connection, refused)
    return refusals


async def remove_tickets(connection: AsyncConnection, user_ids: Sequence[int]) -> list[bool]:
    """Take users out of the queue. Return, for each, whether they are in a match already."""
    await drop_tickets_of(user_ids)(connection)
    seated = await _seated(connection, user_ids)
    return [user_id in seated for user_id in user_ids]


async def tickets_of_nodes(database: Database, nodes: Collection[str]) -> Sequence[Row[Any]]:
    """Return the tickets of those backends, each with the present state of its account and its bot."""
    async with database.read() as connection:
        return (await connection.execute(_WITH_HOLDERS, {"nodes": nodes})).all()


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
        await connection.execute(_DROP, [{"user": user_id} for user_id in sorted(user_ids)])

    return drop


async def redeem(connection: AsyncConnection, groups: Sequence[Group]) -> list[Group]:
    """Use up the tickets of the groups whose tickets, accounts and bots are still as seated, and return those groups.

    Its locks make a ban, a deletion or a save wait until their matches are open.
    """
    holders = {"ids": [user_id for group in groups for user_id in group.serials]}
    allowed = set(await connection.scalars(_LOCK_USERS, holders))
    versions = {}
    if bot_ids := [seat.bot_id for group in groups for seat in group.match.seats if seat.player.bot]:
        versions = {bot.id: bot.playing_version for bot in await connection.execute(_LOCK_BOTS, {"ids": bot_ids})}
    held = {row.user_id: row.serial for row in await connection.execute(_LOCK_TICKETS, holders)}
    valid = [
        group
        for group in groups
        if all(user_id in allowed and held.get(user_id) == serial for user_id, serial in group.serials.items())
        and all(versions.get(seat.bot_id) == seat.player.bot.version for seat in group.match.seats if seat.player.bot)
    ]
    if valid:
        await connection.execute(_DROP_LOCKED, {"ids": [user_id for group in valid for user_id in group.serials]})
    return valid


async def _delete(connection: AsyncConnection, serials: Mapping[int, int]) -> None:
    """Delete tickets. It goes by user id, so that two backends cannot deadlock."""
    keys = [{"user": user_id, "number": serial} for user_id, serial in sorted(serials.items())]
    await connection.execute(_DROP_BY_SERIAL, keys)


async def _seated(connection: AsyncConnection, user_ids: Sequence[int]) -> set[int]:
    """Return those of the users who are in a match.

    Call it after writing their tickets, whose locks make us wait for a match that is being opened with them.
    """
    return set(await connection.scalars(_SEATED, {"ids": user_ids}))
