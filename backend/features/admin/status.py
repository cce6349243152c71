"""The state of the queues, the bot runners and the disk."""

import asyncio
import shutil
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, NamedTuple

from prometheus_client import Gauge
from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.admin.schemas import BatchQueue, DiskStatus, RequestQueue, RunnerStatus, SiteStatus
from backend.infra.clients.runner import RunnerClient
from backend.infra.cluster.peers import Peers
from backend.infra.cluster.tables import nodes
from backend.infra.db.database import Database
from backend.infra.scheduling import metrics
from backend.infra.scheduling.job_policy import CLASS_WEIGHTS
from backend.infra.scheduling.tables import jobs

_CLAIMED = jobs.c.node.is_not(None)
_UNITS = func.sum(jobs.c.stop - jobs.c.start)


class CountRequests(NamedTuple):
    """Asks a backend how many requests wait and run in each of its queues."""

    def read_answer(self, answer: Any) -> list[dict[str, int]]:
        return list(answer)


class StatusService:
    def __init__(
        self,
        database: Database,
        folder: Path,
        runner: RunnerClient,
        peers: Peers,
        not_ready: Callable[[], Awaitable[list[str]]],
    ) -> None:
        self._database, self._folder, self._runner = database, folder, runner
        self._peers, self._not_ready = peers, not_ready
        peers.handle(CountRequests, lambda _node, _query: _requests_here())

    async def status(self) -> SiteStatus:
        not_ready, requests, runners = await asyncio.gather(self._not_ready(), self._requests(), self._runners())
        async with self._database.read() as connection:
            return SiteStatus(
                not_ready=not_ready,
                backends=(await connection.execute(select(func.count()).select_from(nodes))).scalar_one(),
                batches=[await _batch_queue(connection, kind) for kind in CLASS_WEIGHTS],
                requests=requests,
                runners=runners,
                disk=await self._disk(connection),
            )

    async def _requests(self) -> list[RequestQueue]:
        waiting, running = Counter[str](), Counter[str]()
        for waits, runs in (_requests_here(), *await self._peers.ask_others(CountRequests())):
            waiting.update(waits)
            running.update(runs)
        return [RequestQueue(kind=kind, waiting=waiting[kind], running=running[kind]) for kind in sorted(waiting)]

    async def _runners(self) -> list[RunnerStatus]:
        replicas = self._runner.replicas.all
        answers = await asyncio.gather(*(replica.answers() for replica in replicas))
        async with self._database.read() as connection:
            playing = Counter(await connection.scalars(select(jobs.c.runner).where(_CLAIMED)))
        return [
            RunnerStatus(url=each.url, up=up, capacity=self._runner.capacities.get(each.url), jobs=playing[each.url])
            for each, up in zip(replicas, answers, strict=True)
        ]

    async def _disk(self, connection: AsyncConnection) -> DiskStatus:
        if self._database.shared:
            size = await connection.scalar(text("SELECT pg_database_size(current_database())"))
            return DiskStatus(database="PostgreSQL", database_bytes=size, free_bytes=None, total_bytes=None)
        size = await connection.scalar(text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))
        disk = await asyncio.to_thread(shutil.disk_usage, self._folder)
        return DiskStatus(database="SQLite", database_bytes=size, free_bytes=disk.free, total_bytes=disk.total)


async def _batch_queue(connection: AsyncConnection, kind: str) -> BatchQueue:
    counts = select(_UNITS.filter(~_CLAIMED), _UNITS.filter(_CLAIMED), func.min(jobs.c.queued_at).filter(~_CLAIMED))
    waiting, running, since = (await connection.execute(counts.where(jobs.c.priority == kind))).one()
    return BatchQueue(kind=kind, waiting=waiting or 0, running=running or 0, waiting_since=since)


def _requests_here() -> list[dict[str, int]]:
    return [_by_class(metrics.WAITING), _by_class(metrics.RUNNING)]


def _by_class(gauge: Gauge) -> dict[str, int]:
    counts = {sample.labels["class"]: int(sample.value) for metric in gauge.collect() for sample in metric.samples}
    return {kind: count for kind, count in counts.items() if kind not in CLASS_WEIGHTS}
