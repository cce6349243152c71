"""Masks the titles of seated bots again, after an upgrade or if the redaction service was down."""

from contextlib import suppress

from sqlalchemy import select, update

from backend.features.bots.tables import bots
from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import room_channel
from backend.features.rooms.store import lock_room
from backend.features.rooms.tables import room_seats
from backend.infra.clients.redaction import RedactionClient
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError

_DUE = room_seats.c.bot_title.is_(None) | room_seats.c.mask_outdated
_TITLES = select(room_seats.c.code, bots.c.id, bots.c.title).join_from(room_seats, bots).where(_DUE)


async def mask_titles(database: Database, redaction: RedactionClient, channels: ChannelNotifier) -> None:
    async with database.read() as connection:
        titles = (await connection.execute(_TITLES)).all()
    with suppress(RefusedError):  # The service is down, or a room has been closed. The next run does the rest.
        for code, bot_id, title in titles:
            masked = await redaction.mask_label(title)
            seats = update(room_seats).where(room_seats.c.code == code, room_seats.c.bot_id == bot_id, _DUE)
            async with database.write() as connection:
                await lock_room(connection, code)
                await connection.execute(seats.values(bot_title=masked, mask_outdated=False))
            channels.changed(room_channel(code))
