"""Gets a completion from an OpenAI-compatible endpoint, with retries and with options that the endpoint accepts."""

import asyncio
import random
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import httpx

from sensitiveword.chat_errors import NoAnswerError, ProviderError
from sensitiveword.chat_replies import Completion
from sensitiveword.settings import ChatSettings

MAX_REPLY_BYTES = 8_000_000
_ATTEMPTS = 3
_FIRST_PAUSE, _LONGEST_BACKOFF = 0.5, 3600.0
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")


class _Mode(NamedTuple):
    """Options for a request, and a pattern for the messages of a bad request that they may cure."""

    options: dict[str, object]
    cures: str = ""


_JSON: dict[str, object] = {"response_format": {"type": "json_object"}}
_NO_THINKING: dict[str, object] = {"enable_thinking": False}
# In the order of trying. LM Studio refuses JSON mode. DashScope refuses it while a model thinks, and lets some
# models think only in a stream. Its `enable_thinking` is not sent unasked, because others refuse unknown options.
_MODES = (
    _Mode(_JSON),
    _Mode(_JSON | _NO_THINKING, cures="thinking"),
    _Mode({}),
    _Mode(_NO_THINKING, cures="thinking"),
    _Mode({"stream": True}, cures=r"thinking|\bstream"),
)


class ChatClient:
    """The operator's chat endpoint. It remembers which options worked, and how long it was asked to wait."""

    def __init__(self, settings: ChatSettings) -> None:
        base = httpx.URL(str(settings.chat_url))
        self.host = base.host
        if settings.chat_localhost and base.host in _LOOPBACK_HOSTS:
            base = base.copy_with(host=settings.chat_localhost)
        self._url = base.copy_with(path=f"{base.path.rstrip('/').removesuffix('/chat/completions')}/chat/completions")
        self._model = settings.chat_model
        self._key = settings.chat_key.get_secret_value().strip() if settings.chat_key else ""
        self._tls = httpx.create_ssl_context()
        self._mode = 0
        self._blocked_until = 0.0

    @property
    def seconds_to_wait(self) -> float:
        return max(0.0, self._blocked_until - time.monotonic())

    async def complete(self, instructions: str, text: str, deadline: float) -> Completion:
        """Ask the model. No pause before a retry runs past the deadline, which is in monotonic time."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        mode, attempt = self._mode, 1
        while True:
            await self._wait_out_retry_after(deadline)
            reply, asked = await self._post({"model": self._model, "messages": messages, **_MODES[mode].options})
            if isinstance(reply, Completion):
                self._mode = mode
                return reply
            if reply.is_bad_request and (next_mode := _mode_after(mode, reply.message)):
                mode = next_mode
                continue
            if reply.is_temporary:
                self._blocked_until = max(self._blocked_until, time.monotonic() + min(asked, _LONGEST_BACKOFF))
            pause = asked or _FIRST_PAUSE * 2 ** (attempt - 1) * random.uniform(0.75, 1)
            if not reply.is_temporary or attempt == _ATTEMPTS or time.monotonic() + pause >= deadline:
                raise reply.failure(private=f"{text} {self._key}")
            attempt += 1
            await asyncio.sleep(pause)

    async def _wait_out_retry_after(self, deadline: float) -> None:
        while seconds := self.seconds_to_wait:
            if self._blocked_until >= deadline:
                raise NoAnswerError("rate_limited", "it asked us to wait")
            await asyncio.sleep(seconds)

    async def _post(self, request: dict[str, object]) -> tuple[Completion | ProviderError, float]:
        """Return the reply, and the seconds that it asks us to wait."""
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        body = bytearray()
        try:
            # A client for each request, because a cancelled request would strand a pooled connection.
            async with (
                httpx.AsyncClient(headers=headers, verify=self._tls, timeout=None, trust_env=False) as http,
                http.stream("POST", self._url, json=request) as reply,
            ):
                async for piece in reply.aiter_bytes():
                    body += piece
                    if len(body) > MAX_REPLY_BYTES:
                        raise NoAnswerError("failed", f"its reply was over {MAX_REPLY_BYTES:,} bytes")
        except httpx.HTTPError as error:
            raise NoAnswerError("failed", f"{type(error).__name__} at {self._url.netloc.decode()}") from None
        if reply.is_success:
            return Completion.read(bytes(body)), 0.0
        return ProviderError.read(reply.status_code, bytes(body)), _retry_after(reply)


def _mode_after(mode: int, message: str) -> int | None:
    later = range(mode + 1, len(_MODES))
    return next((each for each in later if re.search(_MODES[each].cures, message, re.IGNORECASE)), None)


def _retry_after(reply: httpx.Response) -> float:
    """Return the seconds to wait, from a Retry-After header that gives seconds or a date."""
    header = reply.headers.get("Retry-After", "")
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return 0.0
