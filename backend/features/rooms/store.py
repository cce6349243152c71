"""Reads and writes the rows of rooms and their seats."""

from typing import Any

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.matches.tables import matches, seats, taken_seats
from backend.features.rooms.codes import new_code
from backend.features.rooms.schemas import Room, RoomBot, RoomMatch, RoomSeat
from backend.features.rooms.tables import room_kicks, room_seats, rooms
from backend.infra.db.database import upsert
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.timestamps import now

_LATEST_MATCH = select(func.max(matches.c.id)).where(matches.c.room == rooms.c.code).scalar_subquery()
_ROOMS = select(rooms, *USER_COLUMNS, _LATEST_MATCH.label("match")).join(users)
_SEATS = select(room_seats, *USER_COLUMNS).outerjoin(users).where(users.c.banned.is_not(true()))
_KICKED = select(users.c.id, *USER_COLUMNS).join(room_kicks).order_by(users.c.id)


async def read_room(connection: AsyncConnection, code: str) -> Room:
    if not (row := (await connection.execute(_ROOMS.where(rooms.c.code == code))).first()):
        raise RefusedError(Reason.NO_SUCH_ROOM)
    taken = {
        seat.seat: RoomSeat(
            user=user_of(seat.user_id, seat.name, seat.avatar_version) if seat.user_id else None,
            bot=RoomBot(id=seat.bot_id, title=seat.bot_title) if seat.bot_id else None,
            remote=seat.remote,
            house=seat.house,
            character=seat.character,
            ready=seat.ready,
            holdup=seat.holdup,
        )
        for seat in await connection.execute(_SEATS.where(room_seats.c.code == code))
    }
    return Room(
        code=code,
        game=row.game,
        host=user_of(row.host_id, row.name, row.avatar_version),
        options=row.options,
        seats=[taken.get(number) for number in range(row.size)],
        kicked=[user_of(*user) for user in await connection.execute(_KICKED.where(room_kicks.c.code == code))],
        automatic=row.automatic,
        match=row.match,
        version=row.version,
    )


async def read_own_match(connection: AsyncConnection, code: str, user_id: int) -> RoomMatch | None:
    """Return the user's latest match in a room, which may have been closed since."""
    playing = exists().where(taken_seats.c.match_id == matches.c.id, taken_seats.c.user_id == user_id)
    played = select(*matches.c["id", "game", "status"], playing.label("playing")).join(seats)
    latest = played.where(matches.c.room == code, seats.c.user_id == user_id).order_by(matches.c.id.desc()).limit(1)
    row = (await connection.execute(latest)).mappings().first()
    return RoomMatch(**row) if row else None


async def lock_room(connection: AsyncConnection, code: str) -> Room:
    """Lock a room for a change by raising its version, and return it."""
    await connection.execute(
        update(rooms).where(rooms.c.code == code).values(version=rooms.c.version + 1, changed_at=now())
    )
    return await read_room(connection, code)


async def add_room(connection: AsyncConnection, host_id: int, **row: Any) -> str | None:
    """Insert a room and return its code, or None if that match has a room for its rematch already.

    Call `enforce_limit` in the same transaction.
    """
    await lock_account(connection, host_id)
    row |= {"host_id": host_id, "version": 0, "changed_at": now()}
    while await connection.scalar(select(rooms.c.code).where(rooms.c.code == (code := new_code()))):
        pass
    if not (
        await connection.execute(upsert(connection, rooms).values(code=code, **row).on_conflict_do_nothing())
    ).rowcount:
        return None
    return code


async def put_seat(connection: AsyncConnection, code: str, seat: int, **occupant: Any) -> None:
    await clear_seats(connection, code, room_seats.c.seat == seat)
    await connection.execute(insert(room_seats), {"code": code, "seat": seat, "ready": "house" in occupant, **occupant})


async def clear_seats(connection: AsyncConnection, code: str, which: ColumnElement[bool]) -> int:
    """Free the seats that match `which`, and return how many of them were taken."""
    return (await connection.execute(delete(room_seats).where(room_seats.c.code == code, which))).rowcount
