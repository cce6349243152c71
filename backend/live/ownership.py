"""Keeps the matches that this backend runs the same as those that the database assigns to it."""

import logging

from backend.infra.db.errors import is_temporary
from backend.live.interfaces import MatchStore
from backend.live.match_registry import MatchRegistry
from backend.live.models import MatchData
from games.interface import Timing

log = logging.getLogger(__name__)
_CLAIMED_AT_ONCE = 100
"""The matches claimed in one transaction: few enough that other backends get their share of a dead one's."""


class OwnershipReconciler:
    """Adopts the matches of backends that are gone, and drops those that another backend has taken over."""

    def __init__(self, store: MatchStore, matches: MatchRegistry) -> None:
        self._store, self._matches = store, matches
        self._unaccounted: set[int] = set()

    async def reconcile(self) -> None:
        playing = list(self._matches.playing.values())
        owned = await self._store.owned_epochs()
        for match in playing:
            if match.id in self._matches.playing and owned.get(match.id) != match.data.epoch:
                log.warning("Match %d has gone to another backend", match.id)
                self._matches.abandon(match)
        # A match that is ours but not running here comes of a commit that seemed to fail. One that is seen so only
        # once may just be starting.
        unaccounted = {match_id for match_id in owned if not self._matches.find(match_id)} - self._matches.unsettled
        forgotten, self._unaccounted = unaccounted & self._unaccounted, unaccounted
        while not self._matches.halted and (claimed := await self._store.claim(forgotten, _CLAIMED_AT_ONCE)):
            forgotten = set()
            self._matches.resuming = {data.id for data in claimed}
            try:
                # Matches with ticks come last, since they have by far the most steps to play again.
                for data in sorted(claimed, key=lambda data: data.game.timing is Timing.TICKS):
                    await self._resume(data)
            finally:
                self._matches.resuming = set()

    async def _resume(self, data: MatchData) -> None:
        if not data.rules_known:
            await self._matches.void(data)
            return
        try:
            await self._matches.adopt(data)
        except Exception as error:
            if is_temporary(error):
                raise
            log.exception("Match %d is void: it could not be resumed", data.id)
            await self._matches.void(data)
