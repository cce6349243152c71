"""The backend's calls to the three small services."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress

from backend.refusals import Reason
from backend.replicas import Replicas
from backend.runner_affinity import RunnerAffinity
from backend.service_line import Line
from backend.service_line import ServiceDownError as ServiceDownError
from backend.settings import Settings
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
from matching.models import Groups, Ticket, Waiting
from sensitiveword.models import NameVerdict, Passage, Redacted, RedactionSetup, UserName

_SHORT_TEXT = 1000


class Services:
    def __init__(self, settings: Settings) -> None:
        matchers = Replicas("matching", settings.matching_url, settings.matching_token)
        runners = Replicas("botrunner", settings.botrunner_url, settings.botrunner_token)
        redactors = Replicas("sensitiveword", settings.sensitiveword_url, settings.sensitiveword_token)
        self._all = matchers, runners, redactors
        self._affinity = RunnerAffinity(runners)
        self._matching = Line(matchers, Reason.MATCHING_DOWN, connections=4, timeout=5)
        runner, redaction = (runners, Reason.BOTRUNNER_DOWN), (redactors, Reason.REDACTION_DOWN)
        # Titles and names wait for no chat endpoint, and short texts for no long one.
        self._redaction = Line(*redaction, connections=8, timeout=20)
        self._short_texts = Line(*redaction, connections=16, timeout=90)
        self._long_texts = Line(*redaction, connections=2, timeout=120)
        # Several lines to the runner, so that slow work holds up neither live turns nor quick questions.
        self._runner = Line(*runner, connections=4, timeout=5)
        self._compiler = Line(*runner, connections=8, timeout=120)
        self._turns = Line(*runner, connections=64, timeout=45)
        self._series = Line(*runner, connections=4, timeout=1800)

    async def not_ready(self) -> list[str]:
        answers = await asyncio.gather(*(service.ready() for service in self._all))
        return [service.name for service, ready in zip(self._all, answers, strict=True) if not ready]

    def failures(self) -> dict[str, int]:
        """Calls that have failed, by service, even if another replica then answered."""
        return {service.name: service.failures for service in self._all}

    async def groups(self, tickets: list[Ticket]) -> list[list[int]]:
        return Groups.model_validate_json(await self._matching.call("/groups", Waiting(tickets=tickets))).groups

    async def redact(self, text: str, may_leave: bool = False) -> Redacted:
        """`may_leave` lets the operator's chat endpoint see the text."""
        line = self._long_texts if len(text) > _SHORT_TEXT else self._short_texts if may_leave else self._redaction
        return Redacted.model_validate_json(await line.call("/redact", Passage(text=text, may_leave=may_leave)))

    async def redaction_setup(self) -> RedactionSetup:
        return RedactionSetup.model_validate_json(await self._redaction.call("/setup"))

    async def is_abusive(self, name: str) -> bool:
        return NameVerdict.model_validate_json(await self._redaction.call("/user-name", UserName(name=name))).abusive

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

    async def close(self) -> None:
        for service in self._all:
            await service.close()
