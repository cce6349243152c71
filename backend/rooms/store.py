"""A room's rows."""

from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.accounts.models import user_of
from backend.accounts.tables import USER_COLUMNS, users
from backend.database import Database, now, upsert
from backend.records.tables import matches
from backend.refusals import Reason, RefusedError
from backend.rooms.codes import new_code
from backend.rooms.models import Room, RoomBot, RoomSeat
from backend.rooms.tables import room_seats, rooms

ROOMS_PER_HOST = 10
KEPT_UNUSED = timedelta(days=7)
_LATEST_MATCH = select(func.max(matches.c.id)).where(matches.c.room == rooms.c.code).scalar_subquery()
_ROOMS = select(rooms, *USER_COLUMNS, _LATEST_MATCH.label("match")).join(users)
_SEATS = select(room_seats, *USER_COLUMNS).outerjoin(users)


async def read_room(connection: AsyncConnection, code: str) -> Room:
    if not (row := (await connection.execute(_ROOMS.where(rooms.c.code == code))).first()):
        raise RefusedError(Reason.NO_SUCH_ROOM)
    taken = {
        seat.seat: RoomSeat(
            user=user_of(seat.user_id, seat.name, seat.avatar_version) if seat.user_id else None,
            bot=RoomBot(id=seat.bot_id, title=seat.bot_title) if seat.bot_id else None,
            house=seat.house,
            character=seat.character,
            ready=seat.ready,
        )
        for seat in await connection.execute(_SEATS.where(room_seats.c.code == code))
    }
    return Room(
        code=code,
        game=row.game,
        host=user_of(row.host_id, row.name, row.avatar_version),
        options=row.options,
        seats=[taken.get(number) for number in range(row.size)],
        match=row.match,
        version=row.version,
    )


async def lock_room(connection: AsyncConnection, code: str) -> Room:
    """For a change."""
    await connection.execute(
        update(rooms).where(rooms.c.code == code).values(version=rooms.c.version + 1, changed_at=now())
    )
    return await read_room(connection, code)


async def add_room(connection: AsyncConnection, host_id: int, **row: Any) -> str | None:
    """None if that match has a room for its rematch already. The host's least used room may make way."""
    row |= {"host_id": host_id, "version": 0, "changed_at": now()}
    while await connection.scalar(select(rooms.c.code).where(rooms.c.code == (code := new_code()))):
        pass
    if not (
        await connection.execute(upsert(connection, rooms).values(code=code, **row).on_conflict_do_nothing())
    ).rowcount:
        return None
    hosted = select(rooms.c.code).where(rooms.c.host_id == host_id).order_by(rooms.c.changed_at.desc())
    await connection.execute(delete(rooms).where(rooms.c.code.in_(hosted.offset(ROOMS_PER_HOST).correlate(None))))
    return code


async def put_seat(connection: AsyncConnection, code: str, seat: int, **sitter: Any) -> None:
    await clear_seats(connection, code, room_seats.c.seat == seat)
    await connection.execute(insert(room_seats), {"code": code, "seat": seat, "ready": "house" in sitter, **sitter})


async def clear_seats(connection: AsyncConnection, code: str, which: ColumnElement[bool]) -> None:
    await connection.execute(delete(room_seats).where(room_seats.c.code == code, which))


async def set_ready(connection: AsyncConnection, code: str, ready: bool, user_id: int | None = None) -> None:
    """Of every user, if none is named."""
    whose = room_seats.c.user_id == user_id if user_id else room_seats.c.user_id.is_not(None)
    await connection.execute(update(room_seats).where(room_seats.c.code == code, whose).values(ready=ready))


async def sweep_rooms(database: Database) -> None:
    unused = delete(rooms).where(rooms.c.changed_at < now() - KEPT_UNUSED)
    await database.write_giving_way(lambda connection: connection.execute(unused))
