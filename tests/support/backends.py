"""A backend's services in the test's own process, for tests in which two backends act at the same moment."""

import asyncio
from datetime import timedelta
from typing import NamedTuple

import pytest

from backend.features.accounts.schemas import Credentials
from backend.features.accounts.service import AccountService
from backend.features.bots.schemas import BotDraft
from backend.features.bots.service import BotService
from backend.features.league.duel_jobs import DUEL_JOB, DuelJobs
from backend.features.league.duels import DuelService
from backend.features.league.round_jobs import ROUND_JOB, RoundJobs
from backend.features.league.service import LeagueService
from backend.features.matches.retention import anonymise_seats
from backend.features.ranking.points import enrol, unrank
from backend.infra.background import Background
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.cluster.bus import MessageBus
from backend.infra.cluster.membership import Membership, new_node_id
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import RateLimiter
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.scheduling.job_dispatcher import JobDispatcher
from tests.support.players import ALWAYS_UP, PASSWORD

only_on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
DRAFT = BotDraft(title="上", language="python", source=ALWAYS_UP)
ME = Credentials(username="me", password=PASSWORD)


class ServiceClients(NamedTuple):
    """The clients of the small services."""

    runner: RunnerClient
    redaction: RedactionClient


class Backend:
    """Some of a backend's services, wired as in backend/app/wiring.py but with no background jobs."""

    def __init__(self, database, clients, tokens):
        runner, redaction = clients
        rate_limiter = RateLimiter(False, MessageBus())
        self.database, self.bots = database, BotService(database, runner, FairQueues(), rate_limiter)
        self.accounts = AccountService(
            database, redaction, tokens, rate_limiter, timedelta(days=1), lambda *ended: None
        )
        self.accounts.on_created += [enrol]
        self.accounts.on_deleting += [anonymise_seats, unrank]
        self.league = LeagueService(database, self.bots, redaction)
        node = new_node_id()
        self._membership, self._dispatcher = (
            Membership(database, node, False, 5000),
            JobDispatcher(database, node, runner, Background()),
        )
        self.duels = DuelService(database, self.bots, self._dispatcher, rate_limiter)
        self.rounds = RoundJobs(database, self.bots, runner, self._dispatcher)
        self._dispatcher.handle(DUEL_JOB, DuelJobs(database, self.bots, runner, redaction).run)
        self._dispatcher.handle(ROUND_JOB, self.rounds.run)

    async def play_jobs(self):
        """Claim the jobs that there is room for, and play them."""
        await self._membership.renew()
        await asyncio.gather(*await self._dispatcher.dispatch())

    async def log_in(self):
        return await self.accounts.authenticate((await self.accounts.log_in(ME, "")).token)

    async def column(self, query):
        """Return the first column of a query's rows."""
        async with self.database.read() as connection:
            return (await connection.scalars(query)).all()


def outcomes(results):
    """Return, sorted, the code of each refusal and the type's name of each other result."""
    return sorted(each.problem.code if isinstance(each, RefusedError) else type(each).__name__ for each in results)
