"""Starts each test run once the bot runners have room for it."""

import asyncio

from backend.features.lobby.schemas import TestRun
from backend.features.lobby.service import LobbyService
from backend.features.lobby.tickets import drop_tickets_of
from backend.features.matches.starting import MatchStarter, NewMatch
from backend.infra.background import Background
from backend.infra.clients.runner import RunnerClient
from backend.infra.cluster.peers import Peers
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.scheduling.usage import user_owner
from backend.live.connection import Connection
from backend.live.match_registry import MatchRegistry

_RUNS_PER_CORE = 12
"""Most test runs are idle for most of each turn, so memory limits them before the CPU does."""
_CHECK_SECONDS = 0.2
ABANDONED_SECONDS = 10
"""How long a test run goes on without its author: long enough for a reload."""


class TestRunQueue:
    """Keeps test runs in a fair queue. Each holds its place until it ends, so none is voided for load."""

    def __init__(
        self,
        lobby: LobbyService,
        starter: MatchStarter,
        registry: MatchRegistry,
        runner: RunnerClient,
        queues: FairQueues,
        peers: Peers,
        background: Background,
    ) -> None:
        self._lobby, self._starter, self._registry = lobby, starter, registry
        self._runner, self._peers, self._background = runner, peers, background
        self._queue = queues.add("test_run", self._slots)
        self._waiting: dict[Connection, asyncio.Task[None]] = {}

    async def request(self, connection: Connection, request: TestRun) -> None:
        """Check a request and put it in line, in place of any earlier one. This does not wait for its turn."""
        self.cancel(connection)
        new_match = await self._lobby.plan_test_run(connection, request.bot_id, request.house, request.other_bot_id)
        self._waiting[connection] = self._background.spawn(self._run(connection, new_match))

    def cancel(self, connection: Connection) -> None:
        """Take the connection's test run out of the line, if it has one there."""
        if task := self._waiting.pop(connection, None):
            task.cancel()

    async def _run(self, connection: Connection, new_match: NewMatch) -> None:
        user_id = connection.login.user.id
        try:
            async with self._queue.turn(user_owner(user_id)):
                del self._waiting[connection]  # From here it writes to the database, so it must not be cancelled.
                if not connection.closing:
                    await self._until_over(await self._starter.start(new_match, drop_tickets_of([user_id])))
        except Exception as error:
            connection.report(error)

    async def _until_over(self, match_id: int) -> None:
        alone_for = 0.0
        while match := self._registry.playing.get(match_id):
            attended = any(seat is not None for seat in match.subscribers.seats.values())
            alone_for = 0 if attended or self._registry.halted else alone_for + _CHECK_SECONDS
            if alone_for > ABANDONED_SECONDS:
                match.end("stopped")
            else:
                await asyncio.sleep(_CHECK_SECONDS)

    def _slots(self) -> int:
        capacity = self._runner.total_capacity
        # Each may have two bots, and half of the processes are left to live matches and trials.
        processes_here = capacity.bot_processes // (1 + len(self._peers.linked))
        return max(1, min(_RUNS_PER_CORE * capacity.cores, processes_here // 4))
