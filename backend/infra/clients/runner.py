"""The client of the bot runner."""

import asyncio
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import AsyncExitStack, aclosing, suppress
from functools import partial

from backend.infra.background import Background
from backend.infra.clients.replicas import Replica, Replicas
from backend.infra.clients.runner_affinity import RunnerAffinity
from backend.infra.clients.runner_files import FileGoneError, FileReader, FileSender
from backend.infra.clients.service_client import CancellableClient, PooledClient, ServiceDownError
from backend.infra.errors import Reason
from backend.infra.settings import Settings
from botrunner.models import (
    Abilities,
    Build,
    Capacity,
    Decision,
    Decisions,
    Program,
    Question,
    Questions,
    Release,
    Series,
    SeriesGame,
)

_POLL_SECONDS, _REFRESH_SECONDS = 0.25, 30
_SMALLEST = Capacity(cores=1, bot_processes=16, series=1)
"""What a runner is taken to have until one has answered."""


class RunnerClient:
    def __init__(self, settings: Settings, read_file: FileReader) -> None:
        self.replicas = Replicas("botrunner", settings.botrunner_url, settings.botrunner_token)
        self._by_url = {replica.url: replica for replica in self.replicas.all}
        self._affinity = RunnerAffinity(self.replicas)
        self._capacities: dict[str, Capacity] = {}
        self._refresh_at = time.monotonic() + _REFRESH_SECONDS
        service = self.replicas, Reason.BOTRUNNER_DOWN
        # Separate pools, so that a test run's move holds up neither a live match's nor a quick question.
        self._questions = PooledClient(*service, connections=8, timeout=20)
        self._live_moves = PooledClient(*service, connections=128, timeout=None)
        self._test_moves = PooledClient(*service, connections=64, timeout=None)
        self._slow_calls = CancellableClient(*service)
        self._files = FileSender(self.replicas, read_file)

    @property
    def total_capacity(self) -> Capacity:
        """The capacity of all runners that are up, together."""
        known = self.capacities.values() or [_SMALLEST]
        return Capacity(**{name: sum(getattr(each, name) for each in known) for name in Capacity.model_fields})

    @property
    def capacities(self) -> Mapping[str, Capacity]:
        """The capacity of each runner that is up, by URL."""
        return {url: capacity for url, capacity in self._capacities.items() if self._by_url[url].up}

    def schedule(self, background: Background) -> None:
        background.repeat(_POLL_SECONDS, self._refresh_capacities)

    async def _refresh_capacities(self) -> None:
        """Ask the runners whose capacity is not known, and now and then all, in case one was replaced."""
        if due := time.monotonic() >= self._refresh_at:
            self._refresh_at = time.monotonic() + _REFRESH_SECONDS

        async def refresh(replica: Replica) -> None:
            try:
                if not due and (replica.url in self._capacities or not await replica.answers()):
                    return
                reply = await self._questions.call_one(replica, "/capacity")
            except ServiceDownError:
                self._capacities.pop(replica.url, None)
            else:
                self._capacities[replica.url] = Capacity.model_validate_json(reply)

        await asyncio.gather(*map(refresh, self.replicas.candidates()))

    async def abilities(self) -> Abilities:
        abilities = Abilities.model_validate_json(await self._questions.call("/abilities"))
        if not self._capacities:  # A runner has just come up, and the work that asks this must find its slots.
            await self._refresh_capacities()
        return abilities

    async def compile(self, program: Program) -> Build:
        """Compile a program. Cancelling the call stops the compiler. Raises FileGoneError."""

        async def compile_at(runner: Replica) -> bytes:
            return await self._files.supplying(runner, partial(self._slow_calls.call_one, runner, "/compile", program))

        return Build.model_validate_json(await self._slow_calls.at_any(compile_at))

    async def decide(self, questions: list[Question], affinity: str, cancellable: bool = False) -> list[Decision]:
        """Ask bots for their moves. Calls with one `affinity` go to one runner, until one raises ServiceDownError."""
        pool = self._live_moves if questions[0].priority == "live" else self._test_moves
        try:
            with self._affinity.runner(affinity) as runner:
                http = self._slow_calls if cancellable else pool
                ask = partial(http.call_one, runner, "/decide", Questions(questions=questions))
                return Decisions.model_validate_json(await self._files.supplying(runner, ask)).decisions
        except FileGoneError as gone:
            # It counts as a crash. If it voided the match, deleting one's bot would be a way out of a loss.
            lost = {
                each.key
                for each in questions
                if isinstance(each.bot, Program) and gone.sha256 in each.bot.files.values()
            }
        others = [each for each in questions if each.key not in lost]
        answers = iter(await self.decide(others, affinity, cancellable) if others else [])
        return [
            Decision(fault="crash", detail="The bot was deleted.") if each.key in lost else next(answers)
            for each in questions
        ]

    async def series(self, runner_url: str, series: Series) -> AsyncGenerator[SeriesGame, None]:
        """Yield the games of a series as one runner plays them. Closing the generator stops the series.

        Raises FileGoneError.
        """
        runner = self._by_url[runner_url]
        async with AsyncExitStack() as stack:

            async def start() -> tuple[bytes | None, AsyncGenerator[bytes, None]]:
                lines = await stack.enter_async_context(aclosing(self._slow_calls.stream(runner, "/series", series)))
                return await anext(lines, None), lines

            line, lines = await self._files.supplying(runner, start)
            while line is not None:
                yield SeriesGame.model_validate_json(line)
                line = await anext(lines, None)

    async def release(self, keys: Sequence[str], affinity: str) -> None:
        """End the processes of a match's bots."""
        for runner in self._affinity.leave(affinity):
            with suppress(ServiceDownError):  # A runner reaps idle processes anyway.
                await self._questions.call_one(runner, "/release", Release(keys=list(keys)))
