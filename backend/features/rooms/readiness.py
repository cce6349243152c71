"""Who is ready in a room. A Ready ends when the settings or line-up change, or when its user plays elsewhere."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, exists, func, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.chat.log import add_notice, room_channel
from backend.features.chat.schemas import Notice
from backend.features.lobby.tables import tickets
from backend.features.matches.tables import matches, seats, taken_seats
from backend.features.rooms.schemas import Holdup
from backend.features.rooms.tables import room_seats, rooms
from backend.live.origins import origins_where

USER_IS_READY = room_seats.c.ready_after.is_not(None)
_QUEUED = exists().where(tickets.c.user_id == room_seats.c.user_id).correlate(room_seats)
_PLAYING = exists().where(taken_seats.c.user_id == room_seats.c.user_id).correlate(room_seats)
_PLAYED_SINCE = (
    exists()
    .where(seats.c.user_id == room_seats.c.user_id, seats.c.match_id > room_seats.c.ready_after)
    .where(matches.c.id == seats.c.match_id, matches.c.origin.in_(origins_where(lambda policy: policy.live)))
    .correlate(room_seats)
)
BUSY_SINCE_READY = USER_IS_READY & (_QUEUED | _PLAYING.where(taken_seats.c.match_id > room_seats.c.ready_after))
STILL_READY = USER_IS_READY & ~_QUEUED & ~_PLAYED_SINCE

_NOT_READY: dict[str, Any] = {"ready": False, "ready_after": None, "offered": False, "holdup": None}
_LATEST_MATCH = select(func.coalesce(func.max(matches.c.id), 0)).scalar_subquery()


async def set_ready(connection: AsyncConnection, code: str, user_id: int, ready: bool, offered: bool) -> None:
    if ready:  # How an earlier offer ended no longer matters.
        await _change(connection, code, room_seats.c.holdup.in_([Holdup.DECLINED, Holdup.WITHDRAWN]), {})
    change = {"ready": True, "ready_after": _LATEST_MATCH, "offered": offered} if ready else {}
    await _change(connection, code, room_seats.c.user_id == user_id, change)


async def unready_everyone(connection: AsyncConnection, code: str) -> None:
    await _change(connection, code, room_seats.c.user_id.is_not(None), {})


async def reset_readiness(connection: AsyncConnection, code: str, agreed_by: int | None = None) -> None:
    """Make every user but `agreed_by` get ready again, because the settings or the line-up have changed."""
    await connection.execute(update(rooms).where(rooms.c.code == code).values(terms_version=rooms.c.version))
    if await _change(connection, code, USER_IS_READY & room_seats.c.user_id.is_distinct_from(agreed_by), {}):
        await add_notice(connection, room_channel(code), Notice.CHANGED)


async def busy_users(
    connection: AsyncConnection, code: str, among: ColumnElement[bool] | None = None
) -> dict[int, Holdup]:
    """Return the ready users who are in a queue or a match, or have played one since they got ready."""
    facts = select(room_seats.c.user_id, _PLAYING, _QUEUED, _PLAYED_SINCE)
    facts = facts.where(room_seats.c.code == code, USER_IS_READY, true() if among is None else among)
    return {
        user_id: Holdup.PLAYING if playing else Holdup.QUEUED if queued else Holdup.PLAYED
        for user_id, playing, queued, played in await connection.execute(facts)
        if playing or queued or played
    }


async def record_holdups(connection: AsyncConnection, code: str, holdups: Mapping[int, Holdup]) -> None:
    """End the Ready of each of these users, and tell the room why."""
    for user_id, holdup in holdups.items():
        await _change(connection, code, room_seats.c.user_id == user_id, {"holdup": holdup.value})
    blamed = [(holdup, user_id if holdup.personal else None) for user_id, holdup in holdups.items()]
    for holdup, whose in dict.fromkeys(blamed):
        await add_notice(connection, room_channel(code), Notice(holdup.value), whose)


async def _change(connection: AsyncConnection, code: str, whose: ColumnElement[bool], values: dict[str, Any]) -> int:
    change = update(room_seats).where(room_seats.c.code == code, whose).values(_NOT_READY | values)
    return (await connection.execute(change)).rowcount
