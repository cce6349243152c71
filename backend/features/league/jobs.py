"""The league's background work. Any backend plays its jobs, but one queues the rounds, which sets their pace."""

from functools import partial

from backend.features.league.duel_jobs import DUEL_JOB, DuelJobs
from backend.features.league.retention import sweep
from backend.features.league.round_jobs import ROUND_JOB, RoundJobs
from backend.features.league.service import LeagueService
from backend.infra.background import SWEEP_SECONDS, Background
from backend.infra.db.database import Database
from backend.infra.scheduling.job_dispatcher import JobDispatcher

_POLL_SECONDS = 0.5


async def schedule(
    background: Background,
    database: Database,
    dispatcher: JobDispatcher,
    league: LeagueService,
    rounds: RoundJobs,
    duels: DuelJobs,
    pause_ms: int,
) -> None:
    dispatcher.handle(ROUND_JOB, rounds.run)
    dispatcher.handle(DUEL_JOB, duels.run)
    await league.add_house_bots()
    await sweep(database)
    for seconds, work in (
        (_POLL_SECONDS, league.sync_with_bots),
        (_POLL_SECONDS, rounds.queue_newcomers),
        (max(_POLL_SECONDS, pause_ms / 1000), rounds.queue_regular_round),
        (SWEEP_SECONDS, partial(sweep, database)),
    ):
        background.repeat(seconds, work, leader_only=True)
