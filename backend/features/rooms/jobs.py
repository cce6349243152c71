"""Updates rooms for what happens outside them: bans, queues, matches, lost sockets and interrupted starts."""

import time
from contextlib import suppress
from datetime import timedelta
from functools import partial

from sqlalchemy import delete, func, select, true, union

from backend.features.accounts.tables import users
from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import room_channel
from backend.features.rooms.readiness import (
    BUSY_SINCE_READY,
    USER_IS_READY,
    busy_users,
    record_holdups,
    reset_readiness,
)
from backend.features.rooms.schemas import Holdup
from backend.features.rooms.starting import RoomStarter
from backend.features.rooms.store import clear_seats, lock_room
from backend.features.rooms.tables import room_seats, rooms
from backend.features.rooms.titles import mask_titles
from backend.infra.background import SWEEP_SECONDS, Background
from backend.infra.clients.redaction import RedactionClient
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.timestamps import now

_UPKEEP_SECONDS, _TITLE_SECONDS = 1, 3
_OFFLINE_SECONDS = 4
"""How long an offer of a rematch outlasts its sender's socket: enough for a reload or a reconnection."""
_START_OVERDUE = timedelta(seconds=5)
_BANNED = room_seats.c.user_id.in_(select(users.c.id).where(users.c.banned == true()))
_OFFERS = (
    select(room_seats.c.code, room_seats.c.user_id, rooms.c.game).join(rooms).where(USER_IS_READY, room_seats.c.offered)
)
_TAKEN_SEATS = select(func.count()).where(room_seats.c.code == rooms.c.code).correlate(rooms).scalar_subquery()
# Deleting an account or a bot frees its seat without a word to the room.
_OFFERED_TO_FREE_SEAT = _OFFERS.with_only_columns(room_seats.c.code).where(rooms.c.size > _TAKEN_SEATS)
_OUTDATED = union(
    select(room_seats.c.code).where(_BANNED), select(room_seats.c.code).where(BUSY_SINCE_READY), _OFFERED_TO_FREE_SEAT
)
_READY_SEATS = select(func.count()).where(room_seats.c.code == rooms.c.code, room_seats.c.ready).scalar_subquery()
_ALL_READY = select(rooms.c.code).where(
    rooms.c.code.in_(select(room_seats.c.code).where(USER_IS_READY)), rooms.c.size == _READY_SEATS
)
KEPT_UNUSED = timedelta(days=7)


class RoomUpkeep:
    """Frees banned users' seats, ends outdated Readies and offers, and retries interrupted starts."""

    def __init__(self, database: Database, starter: RoomStarter, channels: ChannelNotifier) -> None:
        self._database, self._starter, self._channels = database, starter, channels
        self._offline_since: dict[tuple[str, int], float] = {}
        """By room and sender. It is not stored, so after a restart everyone has the whole time to come back."""

    async def run(self) -> None:
        """Update every room that needs it. A start makes the same checks, so nothing wrong happens between two runs."""
        async with self._database.read() as connection:
            outdated = (await connection.scalars(_OUTDATED)).all()
            overdue = (await connection.scalars(_ALL_READY.where(rooms.c.changed_at < now() - _START_OVERDUE))).all()
        abandoned = await self._abandoned_offers()
        for code in {*outdated, *(code for code, _ in abandoned)}:
            with suppress(RefusedError):  # The room has been closed.
                await self._update(code, {user_id for room, user_id in abandoned if room == code})
        for code in overdue:
            with suppress(RefusedError):  # The room has been closed, or has been told why it cannot start.
                await self._starter.start_if_ready(code)

    async def _abandoned_offers(self) -> list[tuple[str, int]]:
        """Return the room and the sender of each offer whose sender has been offline for too long."""
        async with self._database.read() as connection:
            offers = (await connection.execute(_OFFERS)).all()
        moment, before = time.monotonic(), self._offline_since
        self._offline_since = {
            (code, user_id): before.get((code, user_id), moment)
            for code, user_id, game in offers
            if await self._starter.offline({user_id}, game)
        }
        return [offer for offer, since in self._offline_since.items() if moment - since >= _OFFLINE_SECONDS]

    async def _update(self, code: str, offline: set[int]) -> None:
        async with self._database.write() as connection:
            await lock_room(connection, code)
            await record_holdups(connection, code, await busy_users(connection, code, BUSY_SINCE_READY))
            offers = await connection.execute(_OFFERS.where(rooms.c.code == code, room_seats.c.user_id.in_(offline)))
            await record_holdups(connection, code, {offer.user_id: Holdup.DISCONNECTED for offer in offers})
            banned = await clear_seats(connection, code, _BANNED)
            if banned or await connection.scalar(_OFFERED_TO_FREE_SEAT.where(rooms.c.code == code)):
                await reset_readiness(connection, code)
        self._channels.changed(room_channel(code))


async def sweep_rooms(database: Database) -> None:
    unused = delete(rooms).where(rooms.c.changed_at < now() - KEPT_UNUSED)
    await database.write_deletion(lambda connection: connection.execute(unused))


async def schedule(
    background: Background,
    database: Database,
    starter: RoomStarter,
    channels: ChannelNotifier,
    redaction: RedactionClient,
) -> None:
    await sweep_rooms(database)
    background.repeat(SWEEP_SECONDS, partial(sweep_rooms, database), leader_only=True)
    background.repeat(_UPKEEP_SECONDS, RoomUpkeep(database, starter, channels).run, leader_only=True)
    background.repeat(_TITLE_SECONDS, partial(mask_titles, database, redaction, channels), leader_only=True)
