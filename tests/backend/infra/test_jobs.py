"""Two backends share the job queue, on each database. A unit's result is a notice whose title is its number."""

import asyncio
import random
from types import SimpleNamespace

import pytest
from sqlalchemy import delete, insert, select

from backend.features.notices.tables import notices
from backend.infra.background import Background
from backend.infra.cluster.tables import nodes
from backend.infra.scheduling import job_store
from backend.infra.scheduling.job_dispatcher import JobDispatcher, JobResult
from backend.infra.scheduling.tables import jobs
from backend.infra.timestamps import now
from botrunner.models import Capacity

pytestmark = pytest.mark.anyio
RUNNERS = SimpleNamespace(capacities={"runner": Capacity(cores=2, bot_processes=128, series=16)})


async def join(database, name, handler):
    async with database.write() as connection:
        await connection.execute(insert(nodes), {"id": name, "beats": 0, "alone": False})
    dispatcher = JobDispatcher(database, name, RUNNERS, Background())
    dispatcher.handle("count", handler)
    return dispatcher


async def change(database, work, *arguments):
    async with database.write() as connection:
        await job_store.lock_queue(connection)
        await work(connection, *arguments)


async def column(database, query):
    async with database.read() as connection:
        return (await connection.scalars(query)).all()


def played(job, units):
    async def store(connection):
        for unit in job.units[:units]:
            row = {"title": f"{job.subject}.{unit}", "text": "", "created_at": now()}
            await connection.execute(insert(notices), row)

    return JobResult(units, {job.owner: 0.1 * units}, store)


async def test_each_unit_is_stored_once_though_jobs_end_early_and_leases_are_lost(databases):
    chance = random.Random(1)

    async def handler(job):
        await asyncio.sleep(chance.random() / 50)
        return played(job, chance.randint(1, len(job.units)))

    async def lose_lease(connection, name):
        await connection.execute(delete(nodes).where(nodes.c.id == name))

    async def renew_lease(connection, name):
        await connection.execute(insert(nodes), {"id": name, "beats": 0, "alone": False})

    both = [await join(database, name, handler) for database, name in zip(databases, "ab", strict=True)]
    for subject in range(4):
        await change(databases[0], job_store.enqueue, "count", subject, "duel", f"user:{subject % 3}", 60)
    started = []
    while await column(databases[0], select(jobs.c.id)):
        for tasks in await asyncio.gather(*(each.dispatch() for each in both)):
            started += tasks
        if chance.random() < 0.2:  # The first goes on playing, unaware that the second has taken its jobs.
            await change(databases[0], lose_lease, "a")
            started += await both[1].dispatch()
            await change(databases[0], renew_lease, "a")
    await asyncio.wait(started)
    expected = [f"{subject}.{unit}" for subject in range(4) for unit in range(60)]
    assert sorted(await column(databases[0], select(notices.c.title))) == sorted(expected)


async def test_cancelling_a_batch_stops_its_jobs_on_another_backend(databases):
    async def for_ever(job):
        await asyncio.Event().wait()

    dispatcher = await join(databases[0], "a", for_ever)
    await change(databases[1], job_store.enqueue, "count", 1, "duel", "user:1", 10)
    started = await dispatcher.dispatch()
    await change(databases[1], job_store.cancel, "count", 1)
    assert await dispatcher.dispatch() == []
    await asyncio.wait(started)
    assert [task.cancelled() for task in started] == [True] * 3


@pytest.mark.parametrize("failing", ["playing", "storing"])
async def test_a_job_that_fails_is_kept_for_later_and_holds_up_no_other(databases, failing):
    async def broken_store(connection):
        raise ValueError

    async def handler(job):
        if job.subject == 2:
            return played(job, 1)
        if failing == "playing":
            raise ValueError
        return JobResult(1, {}, broken_store)

    dispatcher = await join(databases[0], "a", handler)
    for subject in 1, 2:
        await change(databases[0], job_store.enqueue, "count", subject, "duel", "user:1", 1)
    await asyncio.gather(*await dispatcher.dispatch())
    assert await column(databases[0], select(notices.c.title)) == ["2.0"]
    postponed = select(jobs.c.failures).where(jobs.c.node.is_(None), jobs.c.not_before > jobs.c.queued_at)
    assert await column(databases[0], postponed) == [1]
