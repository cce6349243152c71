"""Makes long replays in a process of their own. On a thread they would hold the GIL against live matches."""

import gzip
from collections.abc import Callable
from functools import partial
from typing import Any

from anyio import BrokenWorkerProcess
from fastapi import Request, Response

from backend.features.matches.replays import record_in_file, replay_of, replay_of_file
from backend.features.matches.schemas import Replay
from backend.infra.rate_limits import Limit, RateLimiter, address_of
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueues
from backend.live.schemas import MatchSummary
from games.record import Record
from servicekit.worker_process import run_in_worker

_LIGHT_ACTIONS = 1000
_LIGHT_BYTES = 32 * 1024


class ReplayWorker:
    """Answers requests for replays, making the long ones in a worker process."""

    def __init__(self, queues: FairQueues, rate_limiter: RateLimiter) -> None:
        self._rate_limiter = rate_limiter
        self._queue = queues.add("replay", lambda: 1)  # A long replay takes much memory.
        self._showcases: dict[bytes, bytes] = {}

    async def answer_with_replay(
        self, caller: Caller, request: Request, record: Record, match: MatchSummary | None = None
    ) -> Replay | Response:
        if _is_light(record):
            return replay_of(record, match)
        return _reply(request, await self._from_worker(caller, request, replay_of, record, match))

    async def answer_with_file(self, caller: Caller, request: Request, data: bytes, index: int) -> Replay | Response:
        if len(data) <= _LIGHT_BYTES and _is_light(record_in_file(data, index)):
            return replay_of_file(data, index)
        return _reply(request, await self._from_worker(caller, request, replay_of_file, data, index))

    async def answer_with_showcase(self, caller: Caller, request: Request, line: bytes) -> Response:
        """Answer with a showcase's replay. It is cached, since every visitor to a game's page asks for one."""
        if line not in self._showcases:
            record = Record.model_validate_json(line)
            light = _is_light(record)
            self._showcases[line] = (
                _gzipped_replay(replay_of, record)
                if light
                else await self._from_worker(caller, request, replay_of, record)
            )
        return _reply(request, self._showcases[line])

    async def _from_worker(
        self, caller: Caller, request: Request, make: Callable[..., Replay], *arguments: Any
    ) -> bytes:
        await self._rate_limiter.spend(Limit.LONG_REPLAYS_BY_ADDRESS, address_of(request))
        in_process = partial(run_in_worker, _gzipped_replay, make, *arguments)

        async def work() -> bytes:
            try:
                return await in_process()
            except BrokenWorkerProcess:  # It was killed, perhaps for its memory. Asking again starts another.
                return await in_process()

        return await caller.run(self._queue, work)


def _is_light(record: Record) -> bool:
    return len(record.inputs) * record.setup.seats <= _LIGHT_ACTIONS


def _gzipped_replay(make: Callable[..., Replay], *arguments: Any) -> bytes:
    return gzip.compress(make(*arguments).model_dump_json().encode(), 5)


def _reply(request: Request, zipped: bytes) -> Response:
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, media_type="application/json", headers={"content-encoding": "gzip"})
    return Response(gzip.decompress(zipped), media_type="application/json")
