"""The room in which the players of a match meet again."""

from sqlalchemy import exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.tables import bots
from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import add_notice, match_channel, room_channel
from backend.features.chat.schemas import Notice
from backend.features.matches.tables import matches, seats
from backend.features.rooms.limits import enforce_limit
from backend.features.rooms.store import add_room, put_seat
from backend.features.rooms.tables import room_seats, rooms
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.live.origins import MatchOrigin


async def offer_rematch(database: Database, channels: ChannelNotifier, user_id: int, match_id: int) -> str:
    """Offer a rematch, and return the code of its room. That is the match's own room, if it still exists."""
    async with database.write() as connection:
        played = select(matches).join(seats).where(matches.c.id == match_id, seats.c.user_id == user_id)
        if not (match := (await connection.execute(played)).first()) or not MatchOrigin(match.origin).policy.live:
            raise RefusedError(Reason.NOT_PLAYING)
        if match.status == "running" and not match.room:
            raise RefusedError(Reason.MATCH_RUNNING)
        known = select(rooms.c.code).where((rooms.c.code == (match.room or "")) | (rooms.c.rematch_of == match_id))
        code, replaced = await connection.scalar(known), None
        if not code and (code := await _open_room(connection, user_id, match_id)):
            replaced = await enforce_limit(connection, user_id, code, automatic=True)
        code = code or (await connection.execute(known)).scalar_one()  # The other player asked at the same moment.
        seated = exists().where(room_seats.c.code == code, room_seats.c.user_id == user_id)
        if not await connection.scalar(select(seated)):
            raise RefusedError(Reason.NOT_SEATED)
        channel = room_channel(code) if code == match.room else match_channel(match_id)
        await add_notice(connection, channel, Notice.REMATCH, user_id)
    channels.changed(channel)
    if replaced:
        channels.changed(room_channel(replaced))
    return str(code)


async def _open_room(connection: AsyncConnection, host_id: int, match_id: int) -> str | None:
    match = (await connection.execute(select(matches.c.game, matches.c.options).where(matches.c.id == match_id))).one()
    kept = select(seats, bots.c.id.label("bot_kept")).outerjoin(bots, bots.c.id == seats.c.bot_id)
    match_seats = (await connection.execute(kept.where(seats.c.match_id == match_id).order_by(seats.c.seat))).all()
    if len(match_seats) < 2:
        raise RefusedError(Reason.NO_ROOMS)
    options = dict(match.options)
    characters = options.pop("characters", [None] * len(match_seats))
    code = await add_room(
        connection,
        host_id,
        game=match.game,
        size=len(match_seats),
        options=options,
        rematch_of=match_id,
        automatic=True,
    )
    for each, character in zip(match_seats, characters, strict=True):
        if code and each.house:
            await put_seat(connection, code, each.seat, house=each.house, character=character)
        elif code and each.user_id and each.bot_id == each.bot_kept:
            occupant = {"user_id": each.user_id, "bot_id": each.bot_id, "bot_title": each.bot_title}
            await put_seat(connection, code, each.seat, character=character, **occupant)
    return code
