"""Makes similarity reports in a worker process, one at a time, so that live matches don't stall."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from anyio import BrokenWorkerProcess

from backend.features.similarity.reading import Selection, compared_bots, source_files
from backend.features.similarity.reasons import SimilarityReason
from backend.features.similarity.schemas import ComparedBot, SimilarityReport, SimilarPair
from backend.features.similarity.worker import Findings, Inputs, find_pairs, side_by_side_json
from backend.features.tournaments.access import require_staff
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueues
from servicekit.worker_process import run_in_worker
from similarity.findings import MIN_SCORE
from similarity.sources import MAX_SOURCE_BYTES, bytes_for_each

MAX_SECONDS = 300
_REPORTS_KEPT = 16
_Result = TypeVar("_Result")


class SimilarityService:
    def __init__(self, database: Database, queues: FairQueues, rate_limiter: RateLimiter) -> None:
        self._database, self._rate_limiter = database, rate_limiter
        self._queue = queues.add("similarity", lambda: 1)
        self._kept: dict[Selection, Findings] = {}
        """The latest reports, oldest first. They hold no names and no code."""

    async def report(self, caller: Caller, user_id: int, tournament_id: int) -> SimilarityReport:
        selection, bots = await self._select(user_id, tournament_id)
        findings = self._kept.get(selection) or await caller.run(self._queue, partial(self._find, selection))
        for bot in bots:
            bot.partly_read = bot.key in findings.partly_read
        pairs = [SimilarPair(a=pair.a, b=pair.b, score=pair.score) for pair in findings.pairs]
        return SimilarityReport(bots=bots, min_score=MIN_SCORE, total=findings.total, pairs=pairs)

    async def side_by_side(self, caller: Caller, user_id: int, tournament_id: int, a: str, b: str) -> bytes:
        """Return the JSON of a `SideBySide`."""
        selection, bots = await self._select(user_id, tournament_id)
        if not {a, b} <= {bot.key for bot in bots}:
            raise RefusedError(SimilarityReason.NOT_COMPARED)
        chosen = [entry_id for entry_id in selection.entry_ids if str(entry_id) in (a, b)]
        work = partial(self._in_worker, partial(side_by_side_json, a=a, b=b), selection, chosen)
        return await caller.run(self._queue, work)

    async def _select(self, user_id: int, tournament_id: int) -> tuple[Selection, list[ComparedBot]]:
        await self._rate_limiter.spend(Limit.REPORTS_BY_USER, user_id)
        async with self._database.read() as connection:
            return await compared_bots(connection, await require_staff(connection, tournament_id, user_id))

    async def _find(self, selection: Selection) -> Findings:
        if selection not in self._kept:  # Someone who was ahead in the queue may have asked for the same.
            self._kept[selection] = await self._in_worker(find_pairs, selection, selection.entry_ids)
            if len(self._kept) > _REPORTS_KEPT:
                del self._kept[next(iter(self._kept))]
        return self._kept[selection]

    async def _in_worker(
        self, work: Callable[[Inputs], _Result], selection: Selection, entry_ids: Iterable[int]
    ) -> _Result:
        limit = bytes_for_each(len(selection.entry_ids))
        submissions = {str(entry_id): await self._files(entry_id, limit) for entry_id in entry_ids}
        starter = await self._files(selection.starter_id, MAX_SOURCE_BYTES) if selection.starter_id else {}
        try:
            async with asyncio.timeout(MAX_SECONDS):  # Cancelling kills the process.
                inputs = Inputs(selection.game, submissions, starter, limit)
                return await run_in_worker(work, inputs)
        except (TimeoutError, BrokenWorkerProcess):
            raise RefusedError(SimilarityReason.COMPARISON_FAILED) from None

    async def _files(self, entry_id: int, limit: int) -> dict[str, bytes]:
        async def read() -> dict[str, bytes]:
            async with self._database.read() as connection:
                return await source_files(connection, entry_id, limit)

        # Shielded, since a client that hangs up in mid-query would cost the pool its connection.
        return await asyncio.shield(read())
