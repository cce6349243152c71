"""Brings rooms up to date with what happens outside them: bans, queues, other matches and interrupted starts."""

from contextlib import suppress
from datetime import timedelta

from sqlalchemy import func, select, true, union

from backend.accounts.tables import users
from backend.chat.lines import room_channel
from backend.database import Database, now
from backend.refusals import RefusedError
from backend.rooms.readiness import BUSY_SINCE_READY, USER_IS_READY, busy_users, change_terms, record_holdups
from backend.rooms.starting import Starter
from backend.rooms.store import clear_seats, lock_room
from backend.rooms.tables import room_seats, rooms
from backend.watching.feeds import Feeds

_START_OVERDUE = timedelta(seconds=5)
_BANNED = room_seats.c.user_id.in_(select(users.c.id).where(users.c.banned == true()))
_OUTDATED = union(select(room_seats.c.code).where(_BANNED), select(room_seats.c.code).where(BUSY_SINCE_READY))
_READY_SEATS = select(func.count()).where(room_seats.c.code == rooms.c.code, room_seats.c.ready).scalar_subquery()
_ALL_READY = select(rooms.c.code).where(
    rooms.c.code.in_(select(room_seats.c.code).where(USER_IS_READY)), rooms.c.size == _READY_SEATS
)


class RoomUpkeep:
    def __init__(self, database: Database, starter: Starter, feeds: Feeds) -> None:
        self._database, self._starter, self._feeds = database, starter, feeds

    async def run(self) -> None:
        """A start checks all of this for itself, so nothing wrong can happen between two runs."""
        async with self._database.read() as connection:
            outdated = (await connection.scalars(_OUTDATED)).all()
            overdue = (await connection.scalars(_ALL_READY.where(rooms.c.changed_at < now() - _START_OVERDUE))).all()
        for code in outdated:
            with suppress(RefusedError):  # The room has been closed.
                await self._update(code)
        for code in overdue:
            with suppress(RefusedError):  # Likewise, or it has been told why it cannot start.
                await self._starter.start_if_ready(code)

    async def _update(self, code: str) -> None:
        async with self._database.write() as connection:
            await lock_room(connection, code)
            await record_holdups(connection, code, await busy_users(connection, code, BUSY_SINCE_READY))
            if await clear_seats(connection, code, _BANNED):
                await change_terms(connection, code)
        self._feeds.changed(room_channel(code))
