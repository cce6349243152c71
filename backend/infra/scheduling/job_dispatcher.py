"""Claims batch jobs for this backend, runs them, and stores their results."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.background import SWEEP_SECONDS, Background
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS, is_temporary, reason_of
from backend.infra.scheduling import job_store, metrics
from backend.infra.scheduling.job_policy import CLASS_WEIGHTS, QueueState, RunningJob
from backend.infra.scheduling.job_store import Job
from backend.infra.scheduling.usage import PlaceInLine
from botrunner.models import Priority

log = logging.getLogger(__name__)
_POLL_SECONDS = 0.5
"""How soon this backend sees what another has queued or cancelled."""


@dataclass(frozen=True, slots=True)
class JobResult:
    """What a job came to. The default says that nothing could be played, so that the job is tried again later."""

    units_done: int = 0
    """How many of the job's first units were played. The rest go back into the queue."""
    seconds_by_owner: Mapping[str, float] = field(default_factory=dict)
    """The time that each owner's bots took."""
    store: Callable[[AsyncConnection], Awaitable[None]] | None = None
    """Stores the results, in the transaction that ends the job. It may queue or cancel jobs too."""


JobHandler = Callable[[Job], Awaitable[JobResult]]
"""Plays a job without writing anything. It may be cancelled, and the same units may be given to it again."""


class JobDispatcher:
    """Every backend has one. Features register a handler for each kind of job that they queue."""

    def __init__(self, database: Database, node: str, runner: RunnerClient, background: Background) -> None:
        self._database, self._node, self._runner, self._background = database, node, runner, background
        self._handlers: dict[str, JobHandler] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        """The task of each job that this backend has claimed, by token."""
        self._storing: set[int] = set()
        self._woken = asyncio.Event()
        self._metrics_due = 0.0
        self._state = QueueState({}, [], {})

    def handle(self, kind: str, handler: JobHandler) -> None:
        self._handlers[kind] = handler

    def wake(self) -> None:
        """Look at the queue now. Call it after committing a change."""
        self._woken.set()

    def place_of(self, priority: Priority, owner: str) -> PlaceInLine | None:
        """Return the owner's place in line as of the last dispatch, if they had work waiting and none running."""
        return self._state.place_of((priority, owner))

    def schedule(self) -> None:
        self._background.repeat(0, self._dispatch_when_due)
        self._background.repeat(SWEEP_SECONDS, partial(job_store.forget_old_usage, self._database), leader_only=True)

    async def _dispatch_when_due(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_POLL_SECONDS):
                await self._woken.wait()
        self._woken.clear()
        await self.dispatch()

    async def dispatch(self) -> list[asyncio.Task[None]]:
        """Stop the jobs that are no longer ours, free lapsed claims, and start what there is room for.

        It returns the tasks of the jobs that it started. Only one call may be under way at a time.
        """
        async with self._database.read() as connection:
            claims, state = await job_store.read_claims(connection), await job_store.read_state(connection)
            await self._update_metrics(connection)
        for token in self._tasks.keys() - {token for _, token, _ in claims} - self._storing:
            self._tasks[token].cancel()  # Its batch was cancelled, or we lost our lease.
        # A claim of ours with no task comes of a commit that seemed to fail, or has only just ended.
        lapsed = [
            token for node, token, alive in claims if not alive or (node == self._node and token not in self._tasks)
        ]
        runners, self._state = self._runner.capacities, state
        if not lapsed and not state.choose(runners):
            return []
        async with self._database.write() as connection:
            await job_store.lock_queue(connection)
            if lapsed:
                await job_store.release_claims(connection, lapsed)
            claimed = await job_store.claim(connection, self._node, runners)
        for job in claimed:
            state.running.append(RunningJob((job.priority, job.owner), job.runner, 0))
            metrics.WAIT_SECONDS.labels(job.priority).observe(job.waited_seconds)
            self._tasks[job.token] = task = self._background.spawn(self._run(job))
            task.add_done_callback(partial(self._forget, job.token))
        return [self._tasks[job.token] for job in claimed]

    async def _run(self, job: Job) -> None:
        try:
            result = await self._handlers[job.kind](job)
        except Exception as error:
            if not isinstance(error, ServiceDownError) and not is_temporary(error):
                log.exception("A %s job failed, and will be tried again", job.kind)
            result = JobResult()
        self._storing.add(job.token)
        try:
            await self._finish(job, result)
        except Exception as error:
            log.warning(
                "A %s job will be played again, as its result could not be stored: %s",
                job.kind,
                reason_of(error),
                exc_info=not is_temporary(error),
            )
            with suppress(*DATABASE_ERRORS):  # Its claim then lapses once the database is back.
                await self._finish(job, JobResult())

    async def _finish(self, job: Job, result: JobResult) -> None:
        async with self._database.write() as connection:
            await job_store.lock_queue(connection)
            if await job_store.end_claim(connection, job, result.units_done, sum(result.seconds_by_owner.values())):
                await job_store.charge(connection, job.priority, result.seconds_by_owner)
                if result.store:
                    await result.store(connection)

    def _forget(self, token: int, _task: asyncio.Task[None]) -> None:
        del self._tasks[token]
        self._storing.discard(token)
        self.wake()

    async def _update_metrics(self, connection: AsyncConnection) -> None:
        if time.monotonic() >= self._metrics_due:
            self._metrics_due, units = time.monotonic() + 2 * _POLL_SECONDS, await job_store.count_units(connection)
            for priority in CLASS_WEIGHTS:
                metrics.WAITING.labels(priority).set(units.get((priority, False), 0))
                metrics.RUNNING.labels(priority).set(units.get((priority, True), 0))
