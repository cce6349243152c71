"""Keeps the hall in step with the database, which says who owns each running match."""

import logging

from backend.bots.library import Library
from backend.database import Database
from backend.play.hall import Hall
from backend.play.retries import is_temporary
from backend.play.seat import fetch_bot
from backend.play.store import MatchRow, claim_matches, owned_epochs
from games.interface import Timing

log = logging.getLogger(__name__)
_CLAIMED_AT_ONCE = 100
"""Few enough that the other backends get their share of a dead one's matches."""


class Custody:
    def __init__(self, database: Database, library: Library, hall: Hall, node: str) -> None:
        self._database, self._library, self._hall, self._node = database, library, hall, node
        self._unaccounted: set[int] = set()

    async def reconcile(self) -> None:
        playing = list(self._hall.playing.values())
        owned = await owned_epochs(self._database, self._node)
        for match in playing:
            if match.id in self._hall.playing and owned.get(match.id) != match.row.epoch:
                log.warning("Match %d has gone to another backend", match.id)
                self._hall.abandon(match)
        # Ours and yet not here: a commit that seemed to fail. Seen only once, it may just be on its way.
        unaccounted = {match_id for match_id in owned if not self._hall.find(match_id)} - self._hall.unsettled
        forgotten, self._unaccounted = unaccounted & self._unaccounted, unaccounted
        while not self._hall.halted and (
            rows := await claim_matches(self._database, self._node, forgotten, _CLAIMED_AT_ONCE)
        ):
            forgotten = set()
            for row in rows:
                await self._resume(row)

    async def _resume(self, row: MatchRow) -> None:
        if row.game.timing is Timing.TICKS or not row.rules_known:  # The inputs of ticks are not saved.
            await self._hall.void(row)
            return
        try:
            for seat in row.seats:
                await fetch_bot(self._library, row.game.name, seat)
            self._hall.adopt(row)
        except Exception as error:
            if is_temporary(error):
                raise
            log.exception("Match %d is void: it could not be resumed", row.id)
            await self._hall.void(row)
