"""The limits on how many rooms a user may host."""

from datetime import timedelta

from sqlalchemy import delete, exists, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.chat.log import room_channel
from backend.features.chat.tables import chat_lines
from backend.features.matches.tables import matches, seats
from backend.features.rooms.readiness import STILL_READY
from backend.features.rooms.tables import room_seats, rooms
from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now

ROOMS_PER_HOST = 10
AUTOMATIC_ROOMS_PER_HOST = 10
_RECENT_CHAT = timedelta(minutes=10)

_IN_ROOM = room_seats.c.code == rooms.c.code
_PLAYED_BEFORE = (
    exists()
    .where(seats.c.match_id == rooms.c.rematch_of, seats.c.user_id == room_seats.c.user_id)
    .correlate(rooms, room_seats)
)
_HAS_INVITED_GUEST = exists().where(_IN_ROOM, room_seats.c.user_id != rooms.c.host_id, ~_PLAYED_BEFORE)
_HAS_READY_USER = exists().where(_IN_ROOM, STILL_READY)
_HAS_RUNNING_MATCH = exists().where(matches.c.room == rooms.c.code, matches.c.status == "running")


async def enforce_limit(connection: AsyncConnection, host_id: int, new_code: str, automatic: bool) -> str | None:
    """Refuse a room that was just added, if it is one too many. The host's account must be locked.

    An automatic room first replaces the oldest automatic one that is not in use, whose code is returned.
    """
    others = (rooms.c.host_id == host_id) & (rooms.c.automatic == automatic) & (rooms.c.code != new_code)
    limit = AUTOMATIC_ROOMS_PER_HOST if automatic else ROOMS_PER_HOST
    if (await connection.execute(select(func.count()).where(others))).scalar_one() < limit:
        return None
    if not automatic:
        raise RefusedError(Reason.TOO_MANY_ROOMS, limit=limit)
    has_chat = exists().where(
        chat_lines.c.channel == literal(room_channel("")) + rooms.c.code,
        chat_lines.c.text.is_not(None),
        chat_lines.c.created_at > now() - _RECENT_CHAT,
    )
    in_use = _HAS_RUNNING_MATCH | _HAS_READY_USER | _HAS_INVITED_GUEST | has_chat
    unused = select(rooms.c.code).where(others, ~in_use).order_by(rooms.c.changed_at)
    for code in (await connection.scalars(unused)).all():
        # Wait for any change that is under way, and look again: someone may have just begun to use it.
        await connection.execute(select(rooms.c.code).where(rooms.c.code == code).with_for_update())
        if (await connection.execute(delete(rooms).where(rooms.c.code == code, ~in_use))).rowcount:
            return str(code)
    raise RefusedError(Reason.TOO_MANY_AUTOMATIC_ROOMS, limit=limit)
