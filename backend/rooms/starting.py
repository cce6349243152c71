"""Starts a room's match, on whichever backend heard the last player get ready."""

from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.chat.lines import Notice, add_notice, room_channel
from backend.database import Database
from backend.lobby.logic import Lobby, shuffled
from backend.lobby.tickets import dropping
from backend.play.hall import Hall
from backend.play.seat import Seat, house_seat, user_ids_of
from backend.play.store import Fixture
from backend.refusals import RefusedError
from backend.rooms.models import Room, RoomSeat
from backend.rooms.store import lock_room, read_room, set_ready
from backend.watching.feeds import Feeds
from games.catalog import GAMES


class _OvertakenError(Exception):
    """The room has changed since, and whoever changed it looks again."""


class Starter:
    def __init__(self, database: Database, lobby: Lobby, hall: Hall, feeds: Feeds) -> None:
        self._database, self._lobby, self._hall, self._feeds = database, lobby, hall, feeds

    async def start_if_ready(self, code: str) -> Room:
        room = await self._read(code)
        taken = [seat for seat in room.seats if seat and seat.ready]
        if len(taken) < len(room.seats) or not any(seat.user for seat in taken):
            return room
        try:
            with suppress(_OvertakenError):
                await self._start(room, shuffled(taken))
        except RefusedError:  # Someone is in another match, or their bot cannot run.
            async with self._database.write() as connection:
                await lock_room(connection, code)
                await set_ready(connection, code, False)
                await add_notice(connection, room_channel(code), Notice.NOT_STARTED)
            raise
        finally:
            self._feeds.changed(room_channel(code))
        return await self._read(code)

    async def _start(self, room: Room, taken: list[RoomSeat]) -> None:
        game, seats = GAMES[room.game], [await self._seat(room.game, each) for each in taken]
        await self._lobby.require_runner(game, seats)

        async def still_so(connection: AsyncConnection) -> None:
            if (await lock_room(connection, room.code)).version != room.version + 1:
                raise _OvertakenError
            await set_ready(connection, room.code, False)
            await add_notice(connection, room_channel(room.code), Notice.STARTED)
            await dropping(user_ids_of(seats))(connection)

        options = room.options | ({"characters": [each.character for each in taken]} if game.characters else {})
        await self._hall.start(Fixture(game, seats, "room", options, room=room.code), still_so)

    async def _seat(self, game: str, taken: RoomSeat) -> Seat:
        if taken.user:
            return await self._lobby.seat(taken.user, GAMES[game], taken.bot.id if taken.bot else None)
        return house_seat(game, taken.house or "")

    async def _read(self, code: str) -> Room:
        async with self._database.read() as connection:
            return await read_room(connection, code)
