"""The backend's calls to the three small services."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

import httpx
from pydantic import BaseModel, SecretStr

from backend.refusals import Reason, RefusedError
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

log = logging.getLogger(__name__)
_TLS = httpx.create_ssl_context()  # Shared, because each takes 20 ms to make.
_SHORT_TEXT = 1000


class ServiceDownError(RefusedError):
    pass


class _Line:
    """A pool of connections to one service."""

    def __init__(self, url: str, token: SecretStr, down: Reason, connections: int, timeout: float) -> None:
        self._down = down
        # httpx's own queue slows with its length, so callers wait here instead.
        self._free = asyncio.Semaphore(connections)
        self.http = httpx.AsyncClient(
            base_url=url,
            headers={"Authorization": f"Bearer {token.get_secret_value()}", "Content-Type": "application/json"},
            limits=httpx.Limits(max_connections=connections, max_keepalive_connections=16, keepalive_expiry=60),
            timeout=timeout,
            trust_env=False,
            verify=_TLS,
        )

    async def call(self, path: str, body: BaseModel | None = None) -> bytes:
        # A cancelled request would strand its connection for good.
        reply = await asyncio.shield(self._request(path, body))
        if reply is None:
            raise ServiceDownError(self._down)
        if reply.is_error:
            log.warning("%s answered %d%s", path, reply.status_code, f": {reply.text}" * reply.is_server_error)
            raise ServiceDownError(self._down)
        return reply.content

    async def _request(self, path: str, body: BaseModel | None) -> httpx.Response | None:
        async with self._free:
            try:
                return await (self.http.post(path, content=body.model_dump_json()) if body else self.http.get(path))
            except httpx.HTTPError:
                return None

    async def stream(self, path: str, body: BaseModel) -> AsyncGenerator[bytes, None]:
        """The reply's lines."""
        try:
            async with self._free, self.http.stream("POST", path, content=body.model_dump_json()) as reply:
                reply.raise_for_status()
                rest = b""
                # Not aiter_lines, which also splits at Unicode's line separators inside a string.
                async for chunk in reply.aiter_bytes():
                    *lines, rest = (rest + chunk).split(b"\n")
                    for line in lines:
                        yield line
        except httpx.HTTPError:
            raise ServiceDownError(self._down) from None

    async def ready(self) -> bool:
        try:
            await self.call("/healthz")
        except ServiceDownError:
            return False
        return True


class Services:
    def __init__(self, settings: Settings) -> None:
        runner = settings.botrunner_url, settings.botrunner_token, Reason.BOTRUNNER_DOWN
        self._matching = _Line(settings.matching_url, settings.matching_token, Reason.MATCHING_DOWN, 4, timeout=5)
        redaction = settings.sensitiveword_url, settings.sensitiveword_token, Reason.REDACTION_DOWN
        # Titles and names wait for no chat endpoint, and short texts for no long one.
        self._redaction = _Line(*redaction, connections=8, timeout=20)
        self._short_texts = _Line(*redaction, connections=16, timeout=90)
        self._long_texts = _Line(*redaction, connections=2, timeout=120)
        # Several lines to the runner, so that slow work holds up neither live turns nor quick questions.
        self._runner = _Line(*runner, connections=4, timeout=5)
        self._compiler = _Line(*runner, connections=8, timeout=120)
        self._turns = _Line(*runner, connections=64, timeout=45)
        self._series = _Line(*runner, connections=4, timeout=1800)

    async def not_ready(self) -> list[str]:
        lines = {"matching": self._matching, "botrunner": self._runner, "sensitiveword": self._redaction}
        answers = await asyncio.gather(*(line.ready() for line in lines.values()))
        return [name for name, ready in zip(lines, answers, strict=True) if not ready]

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

    async def decide(self, questions: list[Question], affinity: str = "") -> list[Decision]:
        return Decisions.model_validate_json(
            await self._turns.call("/decide", Questions(questions=questions))
        ).decisions

    async def series(self, series: Series) -> AsyncGenerator[SeriesGame, None]:
        """Close it to stop the series early."""
        async with aclosing(self._series.stream("/series", series)) as lines:
            async for line in lines:
                yield SeriesGame.model_validate_json(line)

    async def release(self, keys: Sequence[str], affinity: str = "") -> None:
        await self._runner.call("/release", Release(keys=list(keys)))

    async def close(self) -> None:
        redaction = self._redaction, self._short_texts, self._long_texts
        for line in (self._matching, *redaction, self._runner, self._compiler, self._turns, self._series):
            await line.http.aclose()
