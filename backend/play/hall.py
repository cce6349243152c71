"""The matches that this backend owns, each from its start to its announcement."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from backend.background import Background
from backend.cluster.peers import Peers
from backend.cluster.reach import Reach
from backend.database import DATABASE_ERRORS, Database
from backend.play.bot_turns import BotTurns
from backend.play.clock import Standstill
from backend.play.match import LiveMatch, Venue
from backend.play.protocol import Envelope
from backend.play.seat import user_ids_of
from backend.play.settlement import Ending, settle
from backend.play.store import Condition, Fixture, MatchRow, free_seat, open_match, save_inputs
from backend.services import Services
from backend.settings import Options

log = logging.getLogger(__name__)
_Stored = TypeVar("_Stored")
_RETRY_SECONDS = 1
_ARRIVAL_MS = 8000
"""How long a new match waits for a player who was there a moment ago."""


class Hall:
    def __init__(
        self,
        database: Database,
        services: Services,
        background: Background,
        peers: Peers,
        reach: Reach,
        options: Options,
    ) -> None:
        self._database, self._services, self._background, self._peers = database, services, background, peers
        self._playing: dict[int, LiveMatch] = {}
        self._settling: dict[int, tuple[LiveMatch, asyncio.Task[None]]] = {}
        self.venue = Venue(
            background,
            Standstill(peers.silence),
            reach,
            options.countdown_ms,
            options.return_ms,
            self._ended,
            self._left,
        )
        self.tally: Counter[str] = Counter()
        """How many matches have ended, by status, or been adopted."""
        self.changed_ladders: set[str] = set()
        """For whoever tells the watchers, who empties it."""

    @property
    def playing(self) -> Mapping[int, LiveMatch]:
        return self._playing

    @property
    def halted(self) -> bool:
        return self.venue.halted

    def find(self, match_id: int) -> LiveMatch | None:
        """Until it has been announced."""
        return self._settling[match_id][0] if match_id in self._settling else self._playing.get(match_id)

    async def start(self, fixture: Fixture, provided: Condition) -> None:
        """Refuses if any of the users is seated."""
        row = await open_match(self._database, self._peers.node, fixture, provided)
        # An author who only watches their test run has nothing to get ready for.
        at_once = row.origin == "test" and all(seat.bot for seat in row.seats)
        try:
            match = self._seat(row, resumed=False)
        except Exception:  # Its row holds the users' seats, which nothing else would free.
            await _persist(row.id, lambda: settle(self._database, row, "void"))
            raise
        match.await_players(_ARRIVAL_MS, 0 if at_once else self.venue.countdown_ms)

    def adopt(self, row: MatchRow) -> None:
        """Takes up a match that another backend, or our last run, left unfinished."""
        if stale := self._playing.get(row.id):
            self.abandon(stale)
        self._seat(row, resumed=True).await_players(self.venue.return_ms, self.venue.countdown_ms)
        self.tally["adopted"] += 1

    def abandon(self, match: LiveMatch) -> None:
        """It is no longer ours."""
        del self._playing[match.id]
        match.give_up()
        self._background.spawn(match.bots.release())

    async def save(self) -> None:
        await save_inputs(self._database, [match.row for match in self._playing.values()])

    def halt(self) -> None:
        """Stops every clock before the sockets close, so that nobody loses on time to a shutdown."""
        self.venue.halted = True
        for match in self._playing.values():
            match.halt()

    async def close(self) -> None:
        self.halt()
        if self._settling:
            await asyncio.wait([task for _, task in self._settling.values()], timeout=3)
        await self.save()

    def _seat(self, row: MatchRow, resumed: bool) -> LiveMatch:
        bots = BotTurns(self._services, row.game, dict(enumerate(row.seats)), resumed=bool(row.inputs))
        self._playing[row.id] = match = LiveMatch(row, bots, self.venue, resumed)
        self._peers.tell_all("seated", row.id, row.epoch, user_ids_of(row.seats))
        return match

    def _left(self, match: LiveMatch, user_id: int) -> None:
        async def free() -> None:
            await _persist(match.id, lambda: free_seat(self._database, match.id, user_id))
            match.see_off(user_id)

        self._background.spawn(free())

    def _ended(self, match: LiveMatch, ending: Ending) -> None:
        # From here only settlement writes the row, so saved inputs never hold a last step.
        del self._playing[match.id]
        self._settling[match.id] = match, self._background.spawn(self._announce(match, ending))
        self._background.spawn(match.bots.release())

    async def _announce(self, match: LiveMatch, ending: Ending) -> None:
        try:
            summary = await _persist(match.id, lambda: settle(self._database, match.row, ending))
        except Exception:
            log.exception("Match %d is void: its result could not be stored", match.id)
            summary = await _persist(match.id, lambda: settle(self._database, match.row, "void"))
        finally:
            self._settling.pop(match.id, None)
        if summary.status == "running":  # Another backend has taken it over, and our ending does not count.
            match.give_up()
            return
        self.tally[summary.status] += 1
        if any(player.points_change is not None for player in summary.players):
            self.changed_ladders.add(summary.game)
        match.announce(Envelope({"type": "end", "match": summary}))


async def _persist(match_id: int, store: Callable[[], Awaitable[_Stored]]) -> _Stored:
    while True:
        try:
            return await store()
        except DATABASE_ERRORS as error:
            log.warning("Match %d could not be stored yet: %r", match_id, error)
            await asyncio.sleep(_RETRY_SECONDS)
