"""The matches that this backend owns."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from backend.infra.background import Background
from backend.infra.cluster.health import ClusterHealth
from backend.infra.cluster.peers import Peers
from backend.infra.db.errors import is_temporary
from backend.infra.settings import Options
from backend.infra.timestamps import now
from backend.live.context import MatchContext
from backend.live.interfaces import BotProvider, EndingListener, MatchStore
from backend.live.match import LiveMatch
from backend.live.models import Ending, MatchData, user_ids_of
from backend.live.schemas import MatchSummary
from backend.live.stalls import StallMeter
from games.record import play_through

_CLOSING_SECONDS = 3
_ARRIVAL_MS = 8000
"""How long a new match waits for a player who was connected a moment ago."""
_REBUILD_SLICE_SECONDS = 0.002


class MatchStarted(NamedTuple):
    """Tells the backends of these users that their match has started or moved, so that they route them there."""

    match: int
    epoch: int
    user_ids: list[int]


class MatchRegistry:
    """Runs each of this backend's matches from its start until its stored result has been announced."""

    def __init__(
        self,
        store: MatchStore,
        bots: BotProvider,
        background: Background,
        peers: Peers,
        cluster: ClusterHealth,
        options: Options,
    ) -> None:
        self._store, self._bots, self._background, self._peers = store, bots, background, peers
        self._playing: dict[int, LiveMatch] = {}
        self._settling: dict[int, tuple[LiveMatch, asyncio.Task[None]]] = {}
        self._releasing: set[asyncio.Task[None]] = set()
        self.ending_listeners: list[EndingListener] = []
        self.unsettled: set[int] = set()
        """Matches that were announced as void, though the store may still list them as running."""
        self.resuming: set[int] = set()
        """Matches that have been claimed, and may still wait for their state to be rebuilt."""
        self.context = MatchContext(
            background,
            StallMeter(peers.silence),
            cluster,
            options.countdown_ms,
            options.return_ms,
            self._on_end,
            self._on_leave,
        )
        self.counts: Counter[str] = Counter()
        """How many matches have ended with each status, and how many were "adopted"."""

    @property
    def playing(self) -> Mapping[int, LiveMatch]:
        return self._playing

    @property
    def halted(self) -> bool:
        return self.context.halted

    def find(self, match_id: int) -> LiveMatch | None:
        """Return the match, also while its result is being stored."""
        return self._settling[match_id][0] if match_id in self._settling else self._playing.get(match_id)

    def has(self, match_id: int) -> bool:
        """Return whether the match is here, or is about to be resumed here."""
        return match_id in self.resuming or self.find(match_id) is not None

    async def start(self, data: MatchData) -> None:
        """Start playing a match that has just been stored."""
        at_once = data.origin.policy.for_debugging and all(seat.bot for seat in data.seats)
        try:
            match = self._add(data)
        except Exception:  # The stored match holds the users' seats, which nothing else would free.
            await self.void(data)
            raise
        match.await_players(_ARRIVAL_MS, 0 if at_once else self.context.countdown_ms)

    async def adopt(self, data: MatchData) -> None:
        """Resume a match that another backend, or our last run, left unfinished."""
        await self._store.load_progress(data)
        await self._bots.load(data)
        state = await _rebuild_state(data)
        if stale := self._playing.get(data.id):
            self.abandon(stale)
        self._add(data, state).await_players(self.context.return_ms, self.context.countdown_ms)
        self.counts["adopted"] += 1

    def abandon(self, match: LiveMatch) -> None:
        """Drop a match that another backend now owns."""
        del self._playing[match.id]
        match.abandon()
        self._release_bots(match)

    async def void(self, data: MatchData) -> None:
        """End a match that is ours and cannot be played."""
        if not await self._store.settle(data, "void"):
            self.unsettled.add(data.id)

    async def save(self) -> None:
        """Store the latest inputs of every match."""
        try:
            await self._store.save_inputs([match.data for match in self._playing.values()])
        except Exception as error:
            if not is_temporary(error):  # One match that cannot be saved must not keep the others unsaved.
                for match in list(self._playing.values()):
                    with suppress(Exception):
                        await self._store.save_inputs([match.data] if match.id in self._playing else [])
            raise

    def halt(self) -> None:
        """Stop every clock. Call it before the sockets close, so that nobody loses on time to a shutdown."""
        self.context.halted = True
        for match in self._playing.values():
            match.halt()

    async def close(self) -> None:
        """Halt and save every match, for another backend or the next start to resume."""
        self.halt()
        for match in self._playing.values():  # Whoever resumes it starts new processes.
            self._release_bots(match)
        if unfinished := [*self._releasing, *(task for _, task in self._settling.values())]:
            await asyncio.wait(unfinished, timeout=_CLOSING_SECONDS)
        await self.save()

    def _add(self, data: MatchData, resumed_state: Any = None) -> LiveMatch:
        self._playing[data.id] = match = LiveMatch(data, self._bots.moves_for(data), self.context, resumed_state)
        self._peers.send_to_all(MatchStarted(data.id, data.epoch, user_ids_of(data.seats)))
        return match

    def _release_bots(self, match: LiveMatch) -> None:
        if match.bots.any:
            task = self._background.spawn(match.bots.release())
            self._releasing.add(task)
            task.add_done_callback(self._releasing.discard)

    def _on_leave(self, match_id: int, user_id: int) -> None:
        match = self._playing[match_id]

        async def free() -> None:
            await self._store.free_seat(match_id, user_id)
            match.announce_left(user_id)

        self._background.spawn(free())

    def _on_end(self, match_id: int, ending: Ending) -> None:
        # From here only settlement writes the match, so saved inputs never hold a last step.
        match = self._playing.pop(match_id)
        self._settling[match_id] = match, self._background.spawn(self._settle(match, ending))
        self._release_bots(match)

    async def _settle(self, match: LiveMatch, ending: Ending) -> None:
        try:
            summary = await self._store.settle(match.data, ending)
        finally:
            self._settling.pop(match.id, None)
        if not summary:
            self.unsettled.add(match.id)
            summary = _void_summary(match.data)
        if summary.status == "running":  # Another backend has taken it over, and our ending does not count.
            match.abandon()
            return
        self.counts[summary.status] += 1
        for listener in self.ending_listeners:
            listener.match_ended(summary)
        match.announce_end(summary)


async def _rebuild_state(data: MatchData) -> Any:
    """Play a match's inputs again, in short slices between which the other matches go on."""
    slice_ends = time.monotonic() + _REBUILD_SLICE_SECONDS
    for state in play_through(data.game, data.setup, data.inputs):  # noqa: B007
        if time.monotonic() > slice_ends:
            await asyncio.sleep(0)
            slice_ends = time.monotonic() + _REBUILD_SLICE_SECONDS
    return state


def _void_summary(data: MatchData) -> MatchSummary:
    """Make up the summary of a void match, for when the store gives none."""
    return MatchSummary(
        id=data.id,
        game=data.game.name,
        status="void",
        origin=data.origin,
        rated=data.rated,
        listed=False,
        started_at=data.started_at,
        ended_at=now(),
        players=data.players,
        result=None,
    )
