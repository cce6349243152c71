"""Who is connected, who sits where, and each match from its start to its announcement."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from backend.background import Background
from backend.bots.library import Library
from backend.database import Database
from backend.play.bot_turns import BotTurns
from backend.play.clock import Standstill
from backend.play.connection import Connection
from backend.play.match import LiveMatch
from backend.play.protocol import Close, Envelope
from backend.play.seat import Seat
from backend.play.settlement import Ending, settle
from backend.play.store import MatchRow, open_match, running_matches, save_inputs
from backend.records.models import Origin
from backend.refusals import Reason, RefusedError
from backend.services import Services
from backend.settings import Options
from botrunner.models import House
from games.interface import Game

log = logging.getLogger(__name__)
_RETRY_SECONDS = 1


class Hall:
    def __init__(self, database: Database, services: Services, background: Background, options: Options) -> None:
        self._database, self._services, self._background, self._options = database, services, background, options
        self._connections: dict[int, Connection] = {}
        self._seated: dict[int, LiveMatch | None] = {}
        """By user. None holds the seat while the match's row is being written."""
        self._playing: dict[int, LiveMatch] = {}
        self._settling: set[asyncio.Task[None]] = set()
        self._halted = False
        self.standstill = Standstill()
        self.changed_ladders: set[str] = set()
        """For whoever tells the watchers, who empties it."""

    @property
    def connections(self) -> Mapping[int, Connection]:
        """By user."""
        return self._connections

    @property
    def playing(self) -> Mapping[int, LiveMatch]:
        """By match, oldest first."""
        return self._playing

    def enter(self, connection: Connection) -> None:
        """A user's newest connection holds their seat."""
        user = connection.login.user
        if older := self._connections.get(user.id):
            self._dismiss(older, Close.REPLACED, Reason.REPLACED)
        self._connections[user.id] = connection
        match = self._seated.get(user.id)
        connection.send({"type": "welcome", "user": user, "match": match.row.id if match else None})
        if match:
            match.join(connection)
            if match.ready_to_resume() and not self._halted:
                match.begin(self._options.countdown_ms)

    def leave(self, connection: Connection) -> None:
        user_id = connection.login.user.id
        if self._connections.get(user_id) is connection:
            del self._connections[user_id]
        if match := self._seated.get(user_id):
            match.audience.pop(connection, None)

    def end_logins(self, user_id: int, login_ids: Collection[str]) -> None:
        connection = self._connections.get(user_id)
        if connection and connection.login.id in login_ids:
            self._dismiss(connection, Close.NOT_LOGGED_IN, Reason.NOT_LOGGED_IN)

    def is_seated(self, user_id: int) -> bool:
        return user_id in self._seated

    def match_of(self, user_id: int, match_id: int | None = None) -> LiveMatch:
        if (match := self._seated.get(user_id)) and match_id in (None, match.row.id):
            return match
        raise RefusedError(Reason.NOT_PLAYING)

    def start(self, game: Game[Any], seats: list[Seat], origin: Origin) -> None:
        """Takes the seats at once; the players hear of the match when its row is written."""
        user_ids = _user_ids(seats)
        if not user_ids.isdisjoint(self._seated):
            raise RefusedError(Reason.ALREADY_PLAYING)
        self._seated.update(dict.fromkeys(user_ids))
        self._background.spawn(self._open(game, seats, origin))

    async def resume(self, library: Library) -> None:
        """Takes up the matches that the last run left unfinished."""
        for row in await running_matches(self._database):
            try:
                for seat in row.seats:
                    if seat.player.house:
                        seat.bot = House(game=row.game.name, name=seat.player.house)
                    elif seat.user_id and seat.bot_id and seat.player.bot:
                        seat.bot = await library.program(seat.user_id, seat.bot_id, seat.player.bot.version)
                match = self._seat(row)
            except Exception:
                log.exception("Match %d is void: it could not be resumed", row.id)
                await settle(self._database, row, "void")
                continue
            if match.ready_to_resume():
                match.begin(self._options.countdown_ms)
            else:
                match.wait_for_players(self._options.return_ms / 1000)

    async def save(self) -> None:
        await save_inputs(self._database, [match.row for match in self._playing.values()])

    def halt(self) -> None:
        """Stops every clock before the sockets close, so that nobody loses on time to a shutdown."""
        self._halted = True
        for match in self._playing.values():
            match.halt()

    async def close(self) -> None:
        self.halt()
        if self._settling:
            await asyncio.wait(self._settling, timeout=3)
        await self.save()

    def _dismiss(self, connection: Connection, code: Close, reason: Reason) -> None:
        self.leave(connection)
        connection.close(code, RefusedError(reason))

    async def _open(self, game: Game[Any], seats: list[Seat], origin: Origin) -> None:
        try:
            match = self._seat(await open_match(self._database, game, seats, origin))
        except Exception:
            for user_id in _user_ids(seats):
                del self._seated[user_id]
            for connection in self._connected(seats):
                connection.refuse(RefusedError(Reason.SERVER_FAULT))
                connection.send({"type": "unqueued"})
            raise
        if not self._halted:
            # An author who only watches their test run has nothing to get ready for.
            at_once = origin == "test" and all(seat.bot for seat in seats)
            match.begin(0 if at_once else self._options.countdown_ms, self._connected(seats))

    def _connected(self, seats: list[Seat]) -> list[Connection]:
        return [self._connections[user_id] for user_id in _user_ids(seats) if user_id in self._connections]

    def _seat(self, row: MatchRow) -> LiveMatch:
        bots = BotTurns(self._services, row.game, dict(enumerate(row.seats)), resumed=bool(row.inputs))
        match = LiveMatch(row, bots, self._background, self.standstill, self._ended)
        self._playing[row.id] = match
        self._seated.update(dict.fromkeys(_user_ids(row.seats), match))
        return match

    def _ended(self, match: LiveMatch, ending: Ending) -> None:
        # From here only settlement writes the row, so saved inputs never hold a last step.
        del self._playing[match.row.id]
        task = self._background.spawn(self._announce(match, ending))
        self._settling.add(task)
        task.add_done_callback(self._settling.discard)
        self._background.spawn(match.bots.release())

    async def _announce(self, match: LiveMatch, ending: Ending) -> None:
        while True:
            try:
                summary = await settle(self._database, match.row, ending)
                break
            except SQLAlchemyError:
                log.exception("Match %d could not be stored yet", match.row.id)
                await asyncio.sleep(_RETRY_SECONDS)
        for user_id in _user_ids(match.row.seats):
            del self._seated[user_id]
        if summary.rated and summary.listed:
            self.changed_ladders.add(summary.game)
        end = Envelope({"type": "end", "match": summary})
        for connection in match.audience:
            connection.post(end)
        match.audience.clear()


def _user_ids(seats: list[Seat]) -> set[int]:
    return {seat.user_id for seat in seats if seat.user_id}
