"""Starts a room's match, on whichever backend heard the last player get ready."""

import asyncio
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import add_notice, room_channel
from backend.features.chat.schemas import Notice
from backend.features.lobby.service import LobbyService, shuffled
from backend.features.matches.starting import MatchStarter, NewMatch
from backend.features.rooms.readiness import busy_users, record_holdups, unready_everyone
from backend.features.rooms.schemas import Holdup, Room, RoomSeat
from backend.features.rooms.store import lock_room, read_room
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.live.connection_registry import ConnectionRegistry
from backend.live.models import Seat, house_seat
from backend.live.origins import MatchOrigin
from games.catalog import GAMES

_ATTEMPTS = 3
_RECONNECT_CHECKS, _RECONNECT_CHECK_SECONDS = 10, 0.2
"""How often, and how far apart, to look for an absent player: long enough for a page to reload."""
_OWN_REFUSALS = {Holdup.PLAYING: Reason.ALREADY_PLAYING, Holdup.DISCONNECTED: Reason.NOT_CONNECTED}


class _RoomChangedError(Exception):
    """The room or one of its users has changed since it was read."""


class RoomStarter:
    """Starts the match of a room in which all are ready, or records who holds it up."""

    def __init__(
        self,
        database: Database,
        lobby: LobbyService,
        starter: MatchStarter,
        connections: ConnectionRegistry,
        channels: ChannelNotifier,
    ) -> None:
        self._database, self._lobby, self._starter, self._connections, self._channels = (
            database,
            lobby,
            starter,
            connections,
            channels,
        )

    async def start_if_ready(self, code: str, caller_id: int | None = None) -> Room:
        """Start the room's match if all are ready, and return the room.

        Refuses only if the caller or the server holds the start up. Anyone else who does is named in the room.
        """
        for _ in range(_ATTEMPTS):
            room = await self._read(code)
            taken = [seat for seat in room.seats if seat and seat.ready]
            if len(taken) < len(room.seats) or not any(seat.user for seat in taken):
                return room
            with suppress(_RoomChangedError):
                await self._start_or_cancel(room, shuffled(taken), caller_id)
                break
        return await self._read(code)

    async def offline(self, user_ids: set[int], game: str) -> set[int]:
        """Return those of the users who have no connection, on any backend, that can play the game."""
        return user_ids - await self._connections.connected(user_ids, game)

    async def _start_or_cancel(self, room: Room, taken: list[RoomSeat], caller_id: int | None) -> None:
        try:
            seats, bot_refusals = await self._seats(room.game, taken)
            holdups = dict.fromkeys(bot_refusals, Holdup.BOT_UNUSABLE) | await self._unavailable(room, taken)
            if not holdups:
                await self._start(room, taken, seats)
                return
        except _RoomChangedError:
            raise
        except Exception as error:
            why = Holdup.RUNNER_DOWN if isinstance(error, ServiceDownError) else Holdup.NOT_STARTED
            await self._cancel_start_for_all(room, why)
            raise
        await self._cancel_start(room, holdups)
        if caller_id in bot_refusals:
            raise bot_refusals[caller_id]
        if caller_id in holdups and (reason := _OWN_REFUSALS.get(holdups[caller_id])):
            raise RefusedError(reason)

    async def _seats(self, game: str, taken: list[RoomSeat]) -> tuple[list[Seat], dict[int, RefusedError]]:
        """Return the match's seats, and by user the reason why a bot cannot have one."""
        seats, refusals = [], {}
        for each in taken:
            if not each.user:
                seats.append(house_seat(game, each.house or ""))
                continue
            try:
                bot_id = each.bot.id if each.bot else None
                seats.append(await self._lobby.seat(each.user, GAMES[game], bot_id, each.remote))
            except RefusedError as refusal:
                if isinstance(refusal, ServiceDownError):
                    raise
                refusals[each.user.id] = refusal
        await self._lobby.require_runner(GAMES[game], seats)
        return seats, refusals

    async def _unavailable(self, room: Room, taken: list[RoomSeat]) -> dict[int, Holdup]:
        """Return, by user, why those who are busy or not connected cannot play."""
        async with self._database.read() as connection:
            busy = await busy_users(connection, room.code)
        # A bot plays without its author.
        absent = {seat.user.id for seat in taken if seat.user and not seat.bot} - busy.keys()
        for _ in range(_RECONNECT_CHECKS):
            absent = await self.offline(absent, room.game)
            if not absent:
                break
            await asyncio.sleep(_RECONNECT_CHECK_SECONDS)
        return busy | dict.fromkeys(absent, Holdup.DISCONNECTED)

    async def _start(self, room: Room, taken: list[RoomSeat], seats: list[Seat]) -> None:
        opened: Room | None = None

        async def confirm_unchanged(connection: AsyncConnection) -> None:
            nonlocal opened
            await _lock_unchanged(connection, room)
            if await busy_users(connection, room.code):
                raise _RoomChangedError
            await unready_everyone(connection, room.code)
            await add_notice(connection, room_channel(room.code), Notice.STARTED)
            opened = room.model_copy(update={"version": room.version + 1})

        game = GAMES[room.game]
        options = room.options | ({"characters": [each.character for each in taken]} if game.characters else {})
        try:
            await self._starter.start(
                NewMatch(game, seats, MatchOrigin.ROOM, options, room=room.code), confirm_unchanged
            )
        except RefusedError as refusal:  # The room was closed, or another match took a player at the same moment.
            raise _RoomChangedError from refusal
        except Exception:
            if opened:  # It may have failed after the commit, which raised the version.
                await self._cancel_start_for_all(opened, Holdup.NOT_STARTED)
            raise
        finally:
            self._channels.changed(room_channel(room.code))

    async def _cancel_start(self, room: Room, holdups: dict[int, Holdup]) -> None:
        async with self._database.write() as connection:
            await _lock_unchanged(connection, room)
            await record_holdups(connection, room.code, holdups)
        self._channels.changed(room_channel(room.code))

    async def _cancel_start_for_all(self, room: Room, why: Holdup) -> None:
        with suppress(_RoomChangedError):
            await self._cancel_start(room, {seat.user.id: why for seat in room.seats if seat and seat.user})

    async def _read(self, code: str) -> Room:
        async with self._database.read() as connection:
            return await read_room(connection, code)


async def _lock_unchanged(connection: AsyncConnection, room: Room) -> None:
    locked = await lock_room(connection, room.code)
    # A ban or a deleted account frees a seat without raising the version.
    if locked.version != room.version + 1 or not all(locked.seats):
        raise _RoomChangedError
