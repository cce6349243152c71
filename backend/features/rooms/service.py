"""Making a room and filling its seats."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import add_notice, room_channel
from backend.features.chat.schemas import Notice
from backend.features.lobby.service import LobbyService
from backend.features.lobby.tickets import drop_tickets_of
from backend.features.lobby.validation import character_for, check_options, house_name
from backend.features.rooms.limits import enforce_limit
from backend.features.rooms.readiness import reset_readiness, set_ready
from backend.features.rooms.rematch import end_offer, offer_rematch, read_rematch
from backend.features.rooms.schemas import Holdup, NewRoom, Rematch, Room, RoomMatch, RoomSeat, RoomSettings, Sitter
from backend.features.rooms.starting import RoomStarter
from backend.features.rooms.store import add_room, clear_seats, lock_room, put_seat, read_own_match, read_room
from backend.features.rooms.tables import room_kicks, room_seats, rooms
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.games import get_game
from backend.infra.identity import User
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.validation import field_refusal
from games.catalog import GAMES
from games.house_names import character_of
from games.interface import Game

LISTED_GUEST_ROOMS = 10


class RoomService:
    """Creates, changes and closes rooms, and starts a room's match once all in it are ready."""

    def __init__(
        self,
        database: Database,
        lobby: LobbyService,
        starter: RoomStarter,
        channels: ChannelNotifier,
        rate_limiter: RateLimiter,
    ) -> None:
        self._database, self._lobby, self._starter = database, lobby, starter
        self._channels, self._rate_limiter = channels, rate_limiter

    async def get(self, code: str) -> Room:
        async with self._database.read() as connection:
            return await read_room(connection, code)

    async def of_user(self, user_id: int) -> list[Room]:
        seated = rooms.c.code.in_(select(room_seats.c.code).where(room_seats.c.user_id == user_id))
        newest = select(rooms.c.code, rooms.c.changed_at).order_by(rooms.c.changed_at.desc())
        hosted = newest.where(rooms.c.host_id == user_id)
        visited = newest.where(seated, rooms.c.host_id != user_id).limit(LISTED_GUEST_ROOMS)
        found = []
        async with self._database.read() as connection:
            rows = [*await connection.execute(hosted), *await connection.execute(visited)]
            for row in sorted(rows, key=lambda row: row.changed_at, reverse=True):
                with suppress(RefusedError):  # It has just been closed.
                    found.append(await read_room(connection, row.code))
        return found

    async def own_match(self, user: User, code: str) -> RoomMatch | None:
        async with self._database.read() as connection:
            return await read_own_match(connection, code, user.id)

    async def create(self, host: User, settings: NewRoom) -> Room:
        game = get_game(settings.game)
        size, character = _checked_size(game, settings), character_for(game, settings.character)
        house = [house_name(game, name) for name in settings.house]
        if len(house) >= size:
            raise RefusedError(Reason.SEAT_TAKEN, "house")
        await self._rate_limiter.spend(Limit.ROOM_CHANGES_BY_USER, host.id)
        async with self._database.write() as connection:
            code = await add_room(
                connection, host.id, game=game.name, size=size, options=settings.options, automatic=settings.automatic
            )
            assert code
            replaced = await enforce_limit(connection, host.id, code, settings.automatic)
            await put_seat(connection, code, 0, user_id=host.id, character=character)
            for seat, name in enumerate(house, size - len(house)):
                await put_seat(connection, code, seat, **_house_seat_row(game, name))
            room = await read_room(connection, code)
        if replaced:
            self._channels.changed(room_channel(replaced))
        return room

    async def arrange(self, user: User, code: str, settings: RoomSettings) -> Room:
        """Change a room's size and options. Only the host may."""
        async with self._changing(user, code) as (connection, room):
            _require_host(room, user)
            size = _checked_size(GAMES[room.game], settings)
            if any(seat and seat.user for seat in room.seats[size:]):
                raise RefusedError(Reason.SEAT_TAKEN, "size")
            await clear_seats(connection, code, room_seats.c.seat >= size)
            await connection.execute(
                update(rooms).where(rooms.c.code == code).values(size=size, options=settings.options)
            )
            if (size, settings.options) != (len(room.seats), room.options):
                await reset_readiness(connection, code)
        return await self._starter.start_if_ready(code, user.id)

    async def sit(self, user: User, code: str, seat: int, sitter: Sitter) -> Room:
        """Seat a user, their bot or a house bot.

        A house bot gives way to anyone. A user has one seat by hand, so sitting down again moves them.
        """
        row = await self._seat_row(user, GAMES[(await self.get(code)).game], sitter)
        async with self._changing(user, code) as (connection, room):
            refuse_if_kicked(room, user)
            if sitter.house is not None:
                _require_host(room, user)
            if (holder := _holder(room, seat)) and holder.id != user.id:
                raise RefusedError(Reason.SEAT_TAKEN)
            if sitter.house is None and sitter.bot_id is None:
                await clear_seats(connection, code, (room_seats.c.user_id == user.id) & room_seats.c.bot_id.is_(None))
            await put_seat(connection, code, seat, **row)
            if _changes_line_up(room.seats[seat], row):
                await reset_readiness(connection, code, agreed_by=user.id)
            if sitter.house is None and not room.seats_of(user.id):
                await add_notice(connection, room_channel(code), Notice.SAT, user.id)
        return await self._starter.start_if_ready(code, user.id)

    async def vacate(self, user: User, code: str, seat: int) -> Room:
        """Free a seat. The host kicks a guest by freeing the seat that they play by hand, or their last one."""
        async with self._changing(user, code) as (connection, room):
            holder = _holder(room, seat)
            if not holder or holder.id != user.id:
                _require_host(room, user)
            taken, room.seats[seat] = room.seats[seat], None
            if taken:
                await clear_seats(connection, code, room_seats.c.seat == seat)
                gone = holder and not room.seats_of(holder.id)
                if holder and holder.id != user.id and (gone or not taken.bot):
                    await _kick(connection, code, holder.id)
                elif holder and gone:
                    await add_notice(connection, room_channel(code), Notice.LEFT, holder.id)
                await reset_readiness(connection, code, agreed_by=user.id)
        return await self.get(code)

    async def let_back(self, user: User, code: str, kicked_id: int) -> Room:
        async with self._changing(user, code) as (connection, room):
            _require_host(room, user)
            kick = delete(room_kicks).where(room_kicks.c.code == code, room_kicks.c.user_id == kicked_id)
            if (await connection.execute(kick)).rowcount:
                await add_notice(connection, room_channel(code), Notice.LET_BACK, kicked_id)
        return await self.get(code)

    async def get_ready(
        self, user: User, code: str, ready: bool, seen_version: int | None = None, *, offered: bool = False
    ) -> Room:
        """Set whether a user is ready.

        Getting ready leaves any queue, so a ready user who is found in one has joined it since.
        """
        async with self._changing(user, code) as (connection, room):
            if not room.seats_of(user.id):
                raise RefusedError(Reason.NOT_SEATED)
            if ready:
                terms = await connection.execute(select(rooms.c.terms_version).where(rooms.c.code == code))
                if seen_version is not None and seen_version < terms.scalar_one():
                    raise RefusedError(Reason.ROOM_CHANGED)
                await drop_tickets_of([user.id])(connection)
            await set_ready(connection, code, user.id, ready, offered)
        return await self._starter.start_if_ready(code, user.id)

    async def rematch(self, user: User, match_id: int) -> Room:
        await self._rate_limiter.spend(Limit.CHAT_BY_USER, user.id)
        room = await offer_rematch(self._database, self._channels, user.id, match_id)
        # An uploaded bot needs no author, so what a script with no socket offers for one stays as an ordinary Ready.
        only_bots = all(seat.bot for seat in room.seats_of(user.id))
        unattended = only_bots and await self._starter.offline({user.id}, room.game)
        return await self.get_ready(user, room.code, True, offered=not unattended)

    async def read_rematch(self, user: User, match_id: int) -> Rematch:
        return await read_rematch(self._database, user.id, match_id)

    async def end_offer(self, user: User, match_id: int, why: Holdup) -> None:
        await self._rate_limiter.spend(Limit.ROOM_CHANGES_BY_USER, user.id)
        await end_offer(self._database, self._channels, user.id, match_id, why)

    async def close(self, user: User, code: str) -> None:
        async with self._changing(user, code) as (connection, room):
            _require_host(room, user)
            await connection.execute(delete(rooms).where(rooms.c.code == code))

    @asynccontextmanager
    async def _changing(self, user: User, code: str) -> AsyncIterator[tuple[AsyncConnection, Room]]:
        """Open a transaction with the room locked, and notify the room's followers after the commit."""
        await self._rate_limiter.spend(Limit.ROOM_CHANGES_BY_USER, user.id)
        async with self._database.write() as connection:
            yield connection, await lock_room(connection, code)
        self._channels.changed(room_channel(code))

    async def _seat_row(self, user: User, game: Game[Any], sitter: Sitter) -> dict[str, Any]:
        if sitter.house is not None and sitter.bot_id:
            raise field_refusal("house", "cannot be given together with a bot of your own", "不能与自己的 Bot 同时指定")
        if sitter.house is not None:
            return _house_seat_row(game, house_name(game, sitter.house))
        player = (await self._lobby.seat(user, game, sitter.bot_id, sitter.remote)).player
        return {
            "user_id": user.id,
            "bot_id": sitter.bot_id,
            "bot_title": player.bot and player.bot.title,
            "remote": player.remote,
            "character": character_for(game, sitter.character),
        }


async def _kick(connection: AsyncConnection, code: str, user_id: int) -> None:
    await clear_seats(connection, code, room_seats.c.user_id == user_id)
    await connection.execute(insert(room_kicks), {"code": code, "user_id": user_id})
    await add_notice(connection, room_channel(code), Notice.KICKED, user_id)


def _house_seat_row(game: Game[Any], name: str) -> dict[str, Any]:
    return {"house": name, "character": character_of(name) if game.characters else None}


def _checked_size(game: Game[Any], settings: RoomSettings) -> int:
    if game.seats < 2:
        raise RefusedError(Reason.NO_ROOMS, "game")
    size, fewest = game.seats if settings.size is None else settings.size, game.fewest_seats or game.seats
    if not fewest <= size <= game.seats:
        raise RefusedError(Reason.ROOM_SIZE, "size", least=fewest, most=game.seats)
    check_options(game, size, settings.options)
    return size


def _changes_line_up(before: RoomSeat | None, row: dict[str, Any]) -> bool:
    """Whether putting `row` in a seat changes the line-up that others agreed to.

    A person who takes a free seat does not: they were being waited for, and their character is their own choice.
    """
    was = (before.house, before.bot and before.bot.id, before.remote) if before else (None, None, False)
    return was != (row.get("house"), row.get("bot_id"), row.get("remote", False))


def refuse_if_kicked(room: Room, user: User) -> None:
    if any(kicked.id == user.id for kicked in room.kicked):
        raise RefusedError(Reason.KICKED)


def _require_host(room: Room, user: User) -> None:
    if room.host.id != user.id:
        raise RefusedError(Reason.NOT_HOST)


def _holder(room: Room, seat: int) -> User | None:
    if seat >= len(room.seats):
        raise RefusedError(Reason.NOT_FOUND)
    return taken.user if (taken := room.seats[seat]) else None
