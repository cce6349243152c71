"""Gives a title to the seated bots that have none, as when the redaction service was down."""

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

_MISSING = room_seats.c.bot_title.is_(None)
_UNTITLED = select(room_seats.c.code, bots.c.id, bots.c.title).join_from(room_seats, bots).where(_MISSING)


async def mask_missing_titles(database: Database, redaction: RedactionClient, channels: ChannelNotifier) -> None:
    async with database.read() as connection:
        untitled = (await connection.execute(_UNTITLED)).all()
    with suppress(RefusedError):  # The service is down, or a room has been closed. The next run does the rest.
        for code, bot_id, title in untitled:
            masked = await redaction.mask_label(title)
            seats = update(room_seats).where(room_seats.c.code == code, room_seats.c.bot_id == bot_id, _MISSING)
            async with database.write() as connection:
                await lock_room(connection, code)
                await connection.execute(seats.values(bot_title=masked))
            channels.changed(room_channel(code))
