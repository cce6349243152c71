"""Plays a job whose units are maps, each from both seats."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.runner_files import FileGoneError
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.scheduling.job_dispatcher import JobResult
from backend.infra.scheduling.job_policy import JOB_SECONDS
from backend.infra.scheduling.job_store import Job, cancel
from backend.infra.scheduling.usage import user_owner
from backend.live.models import Seat
from botrunner.models import Series, SeriesGame

_CUT_SECONDS = 3 * JOB_SECONDS
"""A job whose bots have taken this long gives its remaining maps back."""
_SECONDS_PER_GAME = 0.001
"""The runner's own time for a game, which is charged to the job's owner."""


@dataclass(frozen=True, slots=True)
class PlayedMaps:
    games: list[SeriesGame]
    maps: int
    seconds_by_owner: dict[str, float]

    def result(self, store: Callable[[AsyncConnection], Awaitable[None]]) -> JobResult:
        return JobResult(self.maps, self.seconds_by_owner, store) if self.maps else JobResult()


async def play_maps(runner: RunnerClient, job: Job, pair: list[Seat], series: Series) -> PlayedMaps:
    """Play a series on the job's runner, and return the whole maps that were played.

    Each bot's time is charged to its own owner, and a house bot's to the job's.
    """
    owners = [user_owner(seat.user_id) if seat.user_id else job.owner for seat in pair]
    games: list[SeriesGame] = []
    seconds, whole = defaultdict[str, float](float), 0
    with suppress(ServiceDownError, FileGoneError):  # What was played before the failure still counts.
        async with aclosing(runner.series(job.runner, series)) as stream:
            async for played in stream:
                games.append(played)
                seconds[job.owner] += _SECONDS_PER_GAME
                for side, owner in enumerate(owners):
                    seconds[owner] += played.wall_ms[side ^ played.seat] / 1000
                if played.index % 2 or played.index + 1 == series.stop:
                    whole = len(games)
                    if sum(seconds.values()) > _CUT_SECONDS:
                        break
    return PlayedMaps(games[:whole], (whole + 1) // 2, seconds)


def cancelled(job: Job) -> JobResult:
    """Return the result of a job whose batch has nothing left to play."""
    return JobResult(len(job.units), store=partial(cancel, kind=job.kind, subject=job.subject))
