"""Makes long replays in a process of their own. On a thread they would hold the GIL against live matches."""

import gzip
from collections.abc import Callable
from functools import partial
from typing import Any

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from fastapi import Request, Response

from backend.features.matches.replays import record_in_file, replay_of, replay_of_file
from backend.features.matches.schemas import Replay
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter, address_of
from backend.live.schemas import MatchSummary
from games.record import Record

_LIGHT_ACTIONS = 1000
_LIGHT_BYTES = 32 * 1024
_MOST_WAITING = 32


class ReplayWorker:
    """Answers requests for replays, making the long ones in a worker process."""

    def __init__(self, rate_limiter: RateLimiter) -> None:
        self._rate_limiter = rate_limiter
        self._worker = CapacityLimiter(1)
        self._showcases: dict[bytes, bytes] = {}

    async def answer_with_replay(
        self, request: Request, record: Record, match: MatchSummary | None = None
    ) -> Replay | Response:
        if _is_light(record):
            return replay_of(record, match)
        return _reply(request, await self._from_worker(request, replay_of, record, match))

    async def answer_with_file(self, request: Request, data: bytes, index: int) -> Replay | Response:
        if len(data) <= _LIGHT_BYTES and _is_light(record_in_file(data, index)):
            return replay_of_file(data, index)
        return _reply(request, await self._from_worker(request, replay_of_file, data, index))

    async def answer_with_showcase(self, request: Request, line: bytes) -> Response:
        """Answer with a showcase's replay. It is cached, since every visitor to a game's page asks for one."""
        if line not in self._showcases:
            record = Record.model_validate_json(line)
            light = _is_light(record)
            self._showcases[line] = (
                _gzipped_replay(replay_of, record) if light else await self._from_worker(request, replay_of, record)
            )
        return _reply(request, self._showcases[line])

    async def _from_worker(self, request: Request, make: Callable[..., Replay], *arguments: Any) -> bytes:
        await self._rate_limiter.spend(Limit.LONG_REPLAYS_BY_ADDRESS, address_of(request))
        if self._worker.statistics().tasks_waiting >= _MOST_WAITING:
            raise RefusedError(Reason.TOO_FAST, seconds=10)
        work = partial(to_process.run_sync, _gzipped_replay, make, *arguments, limiter=self._worker)
        try:
            return await work()
        except BrokenWorkerProcess:  # It was killed, perhaps for its memory. Asking again starts another.
            return await work()


def _is_light(record: Record) -> bool:
    return len(record.inputs) * record.setup.seats <= _LIGHT_ACTIONS


def _gzipped_replay(make: Callable[..., Replay], *arguments: Any) -> bytes:
    return gzip.compress(make(*arguments).model_dump_json().encode(), 5)


def _reply(request: Request, zipped: bytes) -> Response:
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, media_type="application/json", headers={"content-encoding": "gzip"})
    return Response(gzip.decompress(zipped), media_type="application/json")
