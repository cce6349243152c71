"""The matches that this backend owns, each from its start to its announcement."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from backend.background import Background
from backend.cluster.peers import Peers
from backend.cluster.reach import Reach
from backend.database import Database
from backend.play.bot_turns import BotTurns
from backend.play.clock import Standstill
from backend.play.match import LiveMatch, Venue
from backend.play.protocol import Envelope
from backend.play.retries import is_temporary, release_seat, store_ending, void_summary
from backend.play.seat import user_ids_of
from backend.play.settlement import Ending
from backend.play.store import Condition, Fixture, MatchRow, open_match, save_inputs
from backend.services import Services
from backend.settings import Options

_CLOSING_SECONDS = 3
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
        self._releasing: set[asyncio.Task[None]] = set()
        self.unsettled: set[int] = set()
        """Matches that were announced as void, though the database may still list them as running."""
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
            await self.void(row)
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
        self._release_bots(match)

    async def save(self) -> None:
        try:
            await save_inputs(self._database, [match.row for match in self._playing.values()])
        except Exception as error:
            if not is_temporary(error):  # One match that cannot be saved must not keep the others unsaved.
                for match in list(self._playing.values()):
                    with suppress(Exception):
                        await save_inputs(self._database, [match.row] if match.id in self._playing else [])
            raise

    def halt(self) -> None:
        """Stops every clock before the sockets close, so that nobody loses on time to a shutdown."""
        self.venue.halted = True
        for match in self._playing.values():
            match.halt()

    async def close(self) -> None:
        self.halt()
        for match in self._playing.values():  # Whoever resumes it starts new processes.
            self._release_bots(match)
        if unfinished := [*self._releasing, *(task for _, task in self._settling.values())]:
            await asyncio.wait(unfinished, timeout=_CLOSING_SECONDS)
        await self.save()

    async def void(self, row: MatchRow) -> None:
        """End a match that is ours and cannot be resumed."""
        if not await store_ending(self._database, row, "void"):
            self.unsettled.add(row.id)

    def _release_bots(self, match: LiveMatch) -> None:
        if match.bots.any:
            task = self._background.spawn(match.bots.release())
            self._releasing.add(task)
            task.add_done_callback(self._releasing.discard)

    def _seat(self, row: MatchRow, resumed: bool) -> LiveMatch:
        bots = BotTurns(self._services, row.game, dict(enumerate(row.seats)), resumed=bool(row.inputs))
        self._playing[row.id] = match = LiveMatch(row, bots, self.venue, resumed)
        self._peers.tell_all("seated", row.id, row.epoch, user_ids_of(row.seats))
        return match

    def _left(self, match: LiveMatch, user_id: int) -> None:
        async def free() -> None:
            await release_seat(self._database, match.id, user_id)
            match.see_off(user_id)

        self._background.spawn(free())

    def _ended(self, match: LiveMatch, ending: Ending) -> None:
        # From here only settlement writes the row, so saved inputs never hold a last step.
        del self._playing[match.id]
        self._settling[match.id] = match, self._background.spawn(self._announce(match, ending))
        self._release_bots(match)

    async def _announce(self, match: LiveMatch, ending: Ending) -> None:
        try:
            summary = await store_ending(self._database, match.row, ending)
        finally:
            self._settling.pop(match.id, None)
        if not summary:
            self.unsettled.add(match.id)
            summary = void_summary(match.row)
        if summary.status == "running":  # Another backend has taken it over, and our ending does not count.
            match.give_up()
            return
        self.tally[summary.status] += 1
        if any(player.points_change is not None for player in summary.players):
            self.changed_ladders.add(summary.game)
        match.announce(Envelope({"type": "end", "match": summary}))
