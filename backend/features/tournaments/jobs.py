"""The background work of tournaments. Any backend plays their jobs, and one starts them."""

from datetime import timedelta
from functools import partial

from sqlalchemy import select

from backend.features.tournaments.access import lock_tournament
from backend.features.tournaments.advancing import IS_CLOSED, IS_READY, start_if_due
from backend.features.tournaments.pairing_jobs import PairingJobs
from backend.features.tournaments.queueing import PAIRING_JOB
from backend.features.tournaments.retention import sweep_matches
from backend.features.tournaments.tables import tournaments
from backend.features.tournaments.titles import mask_titles
from backend.infra.background import Background
from backend.infra.clients.redaction import RedactionClient
from backend.infra.db.database import Database
from backend.infra.scheduling.job_dispatcher import JobDispatcher
from backend.infra.timestamps import now

_POLL_SECONDS, _TITLE_SECONDS, _SWEEP_SECONDS = 0.5, 3, 60
_GRACE = timedelta(seconds=1)
"""Lets a submission that arrived just in time reach the database before the start."""
_DUE = select(tournaments.c.id).where(IS_CLOSED, IS_READY).order_by(tournaments.c.deadline)


async def schedule(
    background: Background, database: Database, dispatcher: JobDispatcher, jobs: PairingJobs, redaction: RedactionClient
) -> None:
    dispatcher.handle(PAIRING_JOB, jobs.run)
    background.repeat(_POLL_SECONDS, partial(start_due_tournaments, database, dispatcher), leader_only=True)
    background.repeat(_TITLE_SECONDS, partial(mask_titles, database, redaction), leader_only=True)
    background.repeat(_SWEEP_SECONDS, partial(sweep_matches, database), leader_only=True)


async def start_due_tournaments(database: Database, dispatcher: JobDispatcher) -> None:
    async with database.read() as connection:
        due = list(await connection.scalars(_DUE, {"moment": now() - _GRACE}))
    for tournament_id in due:
        async with database.write() as connection:
            if tournament := await lock_tournament(connection, tournament_id):
                await start_if_due(connection, tournament)
        dispatcher.wake()
