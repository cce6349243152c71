"""Offers of a rematch. An offer is its sender's Ready in the room in which the match's players meet again."""

from typing import Any

from sqlalchemy import Row, exists, false, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.bots.tables import bots
from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import add_notice, match_channel, room_channel
from backend.features.chat.schemas import Notice
from backend.features.matches.tables import matches, seats
from backend.features.rooms.limits import enforce_limit
from backend.features.rooms.readiness import record_holdups, unready_everyone
from backend.features.rooms.reasons import RoomReason
from backend.features.rooms.schemas import Holdup, Rematch, Room
from backend.features.rooms.store import add_room, lock_room, put_seat, read_room
from backend.features.rooms.tables import rooms
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.live.origins import MatchOrigin

_ACCOUNT_USABLE = exists().where(users.c.id == seats.c.user_id, users.c.banned == false())
_BOT_KEPT = seats.c.bot_id.is_(None) | exists().where(bots.c.id == seats.c.bot_id)
_CAN_PLAY_AGAIN = seats.c.house.is_not(None) | (_ACCOUNT_USABLE & _BOT_KEPT)


async def read_rematch(database: Database, user_id: int, match_id: int) -> Rematch:
    async with database.read() as connection:
        match = await _played_match(connection, user_id, match_id)
        if code := await _room_code(connection, match):
            room = await read_room(connection, code)
            return Rematch(room=room, possible=all(room.seats) and bool(room.seats_of(user_id)))
        return Rematch(room=None, possible=await _all_can_play_again(connection, match_id))


async def offer_rematch(database: Database, channels: ChannelNotifier, user_id: int, match_id: int) -> Room:
    """Announce an offer, and return its room. That is the match's own room, if it still exists."""
    async with database.write() as connection:
        match = await _played_match(connection, user_id, match_id)
        if match.status == "running" and not match.room:
            raise RefusedError(Reason.MATCH_RUNNING)
        code, replaced = await _room_code(connection, match), None
        if not code and (code := await _open_room(connection, user_id, match)):
            replaced = await enforce_limit(connection, user_id, code, automatic=True)
        code = code or await _room_code(connection, match)  # The other player asked at the same moment.
        room = await read_room(connection, code or "")
        if not room.seats_of(user_id):
            raise RefusedError(Reason.NOT_SEATED)
        if not all(room.seats):
            raise RefusedError(RoomReason.PLAYER_GONE)
        channel = room_channel(room.code) if room.code == match.room else match_channel(match_id)
        await add_notice(connection, channel, Notice.REMATCH, user_id)
    channels.changed(channel)
    if replaced:
        channels.changed(room_channel(replaced))
    return room


async def end_offer(database: Database, channels: ChannelNotifier, user_id: int, match_id: int, why: Holdup) -> None:
    """Withdraw the user's offer, or decline the others'. If there is none, nothing changes."""
    async with database.write() as connection:
        match = await _played_match(connection, user_id, match_id)
        if not (code := await _room_code(connection, match)):
            return
        room = await lock_room(connection, code)
        senders = {seat.user.id for seat in room.seats if seat and seat.user and seat.ready}
        ended = senders - {user_id} if why is Holdup.DECLINED else senders & {user_id}
        if not ended or not room.seats_of(user_id):
            return
        if why is Holdup.DECLINED:
            await unready_everyone(connection, code)
        await record_holdups(connection, code, {user_id: why})
        if code != match.room:
            await add_notice(connection, match_channel(match_id), Notice(why.value), user_id)
    channels.changed(room_channel(code))
    channels.changed(match_channel(match_id))


async def _played_match(connection: AsyncConnection, user_id: int, match_id: int) -> Row[Any]:
    facts = select(*matches.c["id", "game", "options", "origin", "status", "room"]).join(seats)
    match = (await connection.execute(facts.where(matches.c.id == match_id, seats.c.user_id == user_id))).first()
    if not match or not MatchOrigin(match.origin).policy.live:
        raise RefusedError(Reason.NOT_PLAYING)
    return match


async def _room_code(connection: AsyncConnection, match: Row[Any]) -> str | None:
    known = (rooms.c.code == (match.room or "")) | (rooms.c.rematch_of == match.id)
    code: str | None = await connection.scalar(select(rooms.c.code).where(known))
    return code


async def _all_can_play_again(connection: AsyncConnection, match_id: int) -> bool:
    return all(await connection.scalars(select(_CAN_PLAY_AGAIN).where(seats.c.match_id == match_id)))


async def _open_room(connection: AsyncConnection, host_id: int, match: Row[Any]) -> str | None:
    match_seats = (
        await connection.execute(select(seats).where(seats.c.match_id == match.id).order_by(seats.c.seat))
    ).all()
    if len(match_seats) < 2:
        raise RefusedError(Reason.NO_ROOMS)
    if not await _all_can_play_again(connection, match.id):
        raise RefusedError(RoomReason.PLAYER_GONE)
    options = dict(match.options)
    characters = options.pop("characters", [None] * len(match_seats))
    code = await add_room(
        connection,
        host_id,
        game=match.game,
        size=len(match_seats),
        options=options,
        rematch_of=match.id,
        automatic=True,
    )
    for each, character in zip(match_seats, characters, strict=True):
        if code and each.house:
            await put_seat(connection, code, each.seat, house=each.house, character=character)
        elif code:
            occupant = {"user_id": each.user_id, "bot_id": each.bot_id, "bot_title": each.bot_title}
            await put_seat(connection, code, each.seat, character=character, **occupant)
    return code
