"""The job queue's rows.

A transaction that changes them calls `lock_queue` before anything else. So a claim sees what all backends are running,
and storing a result cannot deadlock with cancelling its batch.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Row, Select, bindparam, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.cluster.tables import nodes
from backend.infra.db.database import AdvisoryLock, Database, take_advisory_lock, upsert
from backend.infra.scheduling.job_policy import JOB_SECONDS, QueueState, RunningJob, WaitingWork, units_to_claim
from backend.infra.scheduling.tables import job_usage, jobs
from backend.infra.scheduling.usage import FORGOTTEN_SECONDS, faded
from backend.infra.timestamps import now
from botrunner.models import Capacity, Priority

_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 0.25, 30
_UNCLAIMED = {"node": None, "token": None, "runner": None, "claimed_at": None}
_WAITING = jobs.c.node.is_(None) & (jobs.c.not_before <= bindparam("now"))
_WAITING_SHARES = (
    select(
        jobs.c.priority,
        jobs.c.owner,
        func.min(jobs.c.not_before).label("since"),
        func.max(func.coalesce(jobs.c.unit_seconds, JOB_SECONDS)).label("unit_seconds"),
    )
    .where(_WAITING)
    .group_by(jobs.c.priority, jobs.c.owner)
)
_RUNNING_JOBS = select(jobs).where(jobs.c.node.is_not(None))
_NEXT_OF_SHARE = (
    select(jobs)
    .where(_WAITING, jobs.c.priority == bindparam("class"), jobs.c.owner == bindparam("whose"))
    .order_by(jobs.c.queued_at, jobs.c.subject, jobs.c.start)
    .limit(1)
)
_CLAIMS = select(jobs.c.node, jobs.c.token, exists().where(nodes.c.id == jobs.c.node)).where(jobs.c.node.is_not(None))


@dataclass(frozen=True, slots=True)
class Job:
    """A claimed run of a batch's units."""

    kind: str
    subject: int
    priority: Priority
    owner: str
    units: range
    runner: str
    """The URL of the runner that is to play it."""
    token: int
    waited_seconds: float


async def lock_queue(connection: AsyncConnection) -> None:
    await take_advisory_lock(connection, AdvisoryLock.JOBS)


async def enqueue(
    connection: AsyncConnection, kind: str, subject: int, priority: Priority, owner: str, units: int
) -> None:
    """Add a batch of units, numbered from 0."""
    await enqueue_many(connection, kind, priority, owner, {subject: range(units)})


async def enqueue_many(
    connection: AsyncConnection, kind: str, priority: Priority, owner: str, batches: Mapping[int, range]
) -> None:
    """Add a batch for each subject. They are claimed in the order of their subjects."""
    shared = {"kind": kind, "priority": priority, "owner": owner, "queued_at": now(), "not_before": now()}
    if rows := [shared | {"subject": key, "start": units.start, "stop": units.stop} for key, units in batches.items()]:
        await connection.execute(insert(jobs), rows)


async def cancel(connection: AsyncConnection, kind: str, subject: int) -> None:
    """Remove what is left of a batch. Its running jobs are stopped, and their results are not stored."""
    await connection.execute(delete(jobs).where(jobs.c.kind == kind, jobs.c.subject == subject))


async def cancel_many(connection: AsyncConnection, kind: str, subjects: Select[int]) -> None:
    await connection.execute(delete(jobs).where(jobs.c.kind == kind, jobs.c.subject.in_(subjects)))


async def change_owner(connection: AsyncConnection, kind: str, subjects: Select[int], owner: str) -> None:
    """Move batches to another owner. Their running jobs go on, and now count as that owner's places."""
    theirs = update(jobs).where(jobs.c.kind == kind, jobs.c.subject.in_(subjects), jobs.c.owner != owner)
    await connection.execute(theirs.values(owner=owner))


def is_queued(kind: str, subject: ColumnElement[int]) -> ColumnElement[bool]:
    """Return the condition that a subject has a job waiting or running."""
    return exists().where(jobs.c.kind == kind, jobs.c.subject == subject)


async def read_state(connection: AsyncConnection) -> QueueState:
    moment = now()

    def age(then: datetime) -> float:
        return (moment - then).total_seconds()

    waiting = {
        (row.priority, row.owner): WaitingWork(age(row.since), quick=row.unit_seconds < JOB_SECONDS)
        for row in await connection.execute(_WAITING_SHARES, {"now": moment})
    }
    running = [
        RunningJob((row.priority, row.owner), row.runner, age(row.claimed_at))
        for row in await connection.execute(_RUNNING_JOBS)
    ]
    usage = await connection.execute(select(job_usage)) if waiting else ()
    return QueueState(
        waiting, running, {(row.priority, row.owner): faded(row.seconds, age(row.noted_at)) for row in usage}
    )


async def count_units(connection: AsyncConnection) -> dict[tuple[str, bool], int]:
    """Return the number of units by class and by whether they are claimed."""
    claimed = jobs.c.node.is_not(None)
    counts = select(jobs.c.priority, claimed, func.sum(jobs.c.stop - jobs.c.start)).group_by(jobs.c.priority, claimed)
    return {(priority, bool(running)): units for priority, running, units in await connection.execute(counts)}


async def read_claims(connection: AsyncConnection) -> Sequence[Row[str, int, bool]]:
    """Return each claim's backend and token, and whether that backend has a lease."""
    return (await connection.execute(_CLAIMS)).all()


async def release_claims(connection: AsyncConnection, tokens: Collection[int]) -> None:
    await connection.execute(update(jobs).where(jobs.c.token.in_(tokens)).values(_UNCLAIMED))


async def claim(connection: AsyncConnection, node: str, runners: Mapping[str, Capacity]) -> list[Job]:
    """Claim as many jobs for this backend as the runners have places for."""
    state, claimed = await read_state(connection), []
    cores = sum(capacity.cores for capacity in runners.values())
    while choice := state.choose(runners):
        (priority, owner), runner = choice
        whose = {"now": now(), "class": priority, "whose": owner}
        if not (row := (await connection.execute(_NEXT_OF_SHARE, whose)).first()):
            del state.waiting[priority, owner]
            continue
        if row.failures:  # A runner may be healthy and yet lack the sandbox or the language.
            runner = secrets.choice([url for url in state.free_runners(runners) if url != row.runner] or [runner])
        units = range(row.start, row.start + units_to_claim(row.stop - row.start, row.unit_seconds, cores))
        token, moment = secrets.randbits(62), now()
        if units.stop < row.stop:
            rest = {name: value for name, value in row._asdict().items() if name != "id"}
            await connection.execute(insert(jobs), rest | {"start": units.stop, "not_before": moment})
        claim = {"stop": units.stop, "node": node, "token": token, "runner": runner, "claimed_at": moment}
        await connection.execute(update(jobs).where(jobs.c.id == row.id), claim)
        state.running.append(RunningJob((priority, owner), runner, 0))
        waited = (moment - row.not_before).total_seconds()
        claimed.append(Job(row.kind, row.subject, priority, owner, units, runner, token, waited))
    return claimed


async def end_claim(connection: AsyncConnection, job: Job, units_done: int, seconds: float) -> bool:
    """Remove a job's first units, and put the rest back. Return False if the claim no longer holds.

    `seconds` is what those units took. With none done, the job is tried again after a growing pause.
    """
    this_job = jobs.c.token == job.token
    if (failures := await connection.scalar(select(jobs.c.failures).where(this_job))) is None:
        return False
    if not units_done:
        pause = timedelta(seconds=min(_FIRST_RETRY_SECONDS * 2 ** min(failures, 10), _LAST_RETRY_SECONDS))
        # The whole batch pauses, since its other units would fail alike.
        retry = {"failures": failures + 1, "not_before": now() + pause}
        await connection.execute(update(jobs).where(this_job).values(_UNCLAIMED))
        waiting = update(jobs).where(_batch_of(job), jobs.c.node.is_(None))
        await connection.execute(waiting.values(retry | {"runner": job.runner}))
        return True
    if units_done == len(job.units):
        await connection.execute(delete(jobs).where(this_job))
    else:
        rest = {"start": job.units[units_done], "not_before": now()}
        await connection.execute(update(jobs).where(this_job).values(_UNCLAIMED | rest))
    await connection.execute(update(jobs).where(_batch_of(job)).values(unit_seconds=seconds / units_done, failures=0))
    return True


async def charge(connection: AsyncConnection, priority: Priority, seconds_by_owner: Mapping[str, float]) -> None:
    """Add to the owners' use of a class."""
    moment = now()
    theirs = select(job_usage).where(job_usage.c.priority == priority, job_usage.c.owner.in_(seconds_by_owner))
    before = {
        row.owner: faded(row.seconds, (moment - row.noted_at).total_seconds())
        for row in await connection.execute(theirs)
    }
    for owner, seconds in seconds_by_owner.items():
        values = {"seconds": before.get(owner, 0) + seconds, "noted_at": moment}
        note = upsert(connection, job_usage).on_conflict_do_update(index_elements=["priority", "owner"], set_=values)
        await connection.execute(note, {"priority": priority, "owner": owner, **values})


async def forget_old_usage(database: Database) -> None:
    async with database.write() as connection:
        await lock_queue(connection)
        old = job_usage.c.noted_at < now() - timedelta(seconds=FORGOTTEN_SECONDS)
        await connection.execute(delete(job_usage).where(old))


def _batch_of(job: Job) -> ColumnElement[bool]:
    return (jobs.c.kind == job.kind) & (jobs.c.subject == job.subject)
