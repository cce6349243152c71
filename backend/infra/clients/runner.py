"""The client of the bot runner."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress

from backend.infra.clients.replicas import Replicas
from backend.infra.clients.runner_affinity import RunnerAffinity
from backend.infra.clients.service_client import ServiceClient, ServiceDownError
from backend.infra.errors import Reason
from backend.infra.settings import Settings
from botrunner.models import (
    Abilities,
    Build,
    Decision,
    Decisions,
    Program,
    Question,
    Questions,
    Release,
    Series,
    SeriesGame,
)


class RunnerClient:
    def __init__(self, settings: Settings) -> None:
        self.replicas = Replicas("botrunner", settings.botrunner_url, settings.botrunner_token)
        self._affinity = RunnerAffinity(self.replicas)
        service = self.replicas, Reason.BOTRUNNER_DOWN
        # Separate pools, so that slow work holds up neither live turns nor quick questions.
        self._runner = ServiceClient(*service, connections=4, timeout=5)
        self._compiler = ServiceClient(*service, connections=8, timeout=120)
        self._turns = ServiceClient(*service, connections=64, timeout=45)
        self._series = ServiceClient(*service, connections=4, timeout=1800)

    async def abilities(self) -> Abilities:
        return Abilities.model_validate_json(await self._runner.call("/abilities"))

    async def compile(self, program: Program) -> Build:
        return Build.model_validate_json(await self._compiler.call("/compile", program))

    async def decide(self, questions: list[Question], affinity: str) -> list[Decision]:
        """Calls with one `affinity` go to one runner, until one of them raises ServiceDownError."""
        with self._affinity.runner(affinity) as runner:
            reply = await self._turns.call_one(runner, "/decide", Questions(questions=questions))
        return Decisions.model_validate_json(reply).decisions

    async def series(self, series: Series) -> AsyncGenerator[SeriesGame, None]:
        """Close it to stop the series early."""
        async with aclosing(self._series.stream("/series", series)) as lines:
            async for line in lines:
                yield SeriesGame.model_validate_json(line)

    async def release(self, keys: Sequence[str], affinity: str) -> None:
        for runner in self._affinity.leave(affinity):
            with suppress(ServiceDownError):  # A runner reaps idle processes anyway.
                await self._runner.call_one(runner, "/release", Release(keys=list(keys)))
