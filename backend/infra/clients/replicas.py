"""The running copies of one small service, and which of them answer."""

import asyncio
import logging
import random
from collections.abc import AsyncIterable, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager

import httpx
from pydantic import BaseModel, SecretStr

log = logging.getLogger(__name__)
_TLS = httpx.create_ssl_context()  # Shared, because each takes 20 ms to make.
# A hung replica is given up within 5 s if another answers, which is half the time that a live match waits for one.
_WATCH_SECONDS, _PING_SECONDS, _PINGS = 1, 2, 2
_HUNG_SECONDS = 45
"""How long calls wait for a replica that answers no health check, when no other does either."""
_IDLE_CONNECTIONS = 64
Body = BaseModel | AsyncIterable[bytes] | None


def new_transport() -> httpx.AsyncHTTPTransport:
    """Return a transport for one connection. It costs far less for each call than an httpx client."""
    return httpx.AsyncHTTPTransport(verify=_TLS, trust_env=False, limits=httpx.Limits(keepalive_expiry=60))


async def exchange(transport: httpx.AsyncHTTPTransport, request: httpx.Request) -> httpx.Response | None:
    """Send a request and read its whole reply. Return None if there was none."""
    try:
        async with aclosing(await transport.handle_async_request(request)) as reply:
            await reply.aread()
    except httpx.HTTPError:
        return None
    return reply


class Replica:
    """One copy of a service, with its connections."""

    def __init__(self, url: str, token: SecretStr) -> None:
        self.url, self._urls = url, dict[str, httpx.URL]()
        self._headers = {"Authorization": f"Bearer {token.get_secret_value()}", "Content-Type": "application/json"}
        self.up = True
        self.failed_checks = 0
        """The health checks in a row that it has failed."""
        self._idle: list[httpx.AsyncHTTPTransport] = []
        self._closed = False
        self._waits: set[asyncio.Timeout] = set()
        self._ping: asyncio.Task[bool] | None = None

    @property
    def has_calls(self) -> bool:
        return bool(self._waits)

    def request(self, path: str, body: Body, timeout: float | None) -> httpx.Request:
        """Build a POST of the body, or a GET if there is none."""
        if path not in self._urls:
            self._urls[path] = httpx.URL(self.url + path)
        return httpx.Request(
            "POST" if body else "GET",
            self._urls[path],
            headers=self._headers,
            content=body.model_dump_json() if isinstance(body, BaseModel) else body,
            extensions={"timeout": httpx.Timeout(timeout).as_dict()},
        )

    async def send(self, request: httpx.Request) -> httpx.Response | None:
        """Send a request on a connection that is kept afterwards. Return None if there was no reply.

        It must not be cancelled. Each connection has a transport of its own, because httpx's pool slows with its size.
        """
        if self._closed:
            return None
        transport = self._idle.pop() if self._idle else new_transport()
        try:
            return await exchange(transport, request)
        finally:
            if self._closed or len(self._idle) >= _IDLE_CONNECTIONS:
                await transport.aclose()
            else:
                self._idle.append(transport)

    async def answers(self) -> bool:
        """Whether it passes a health check now."""
        if self._ping is None or self._ping.done():
            self._ping = asyncio.create_task(self._ask_health())
        return await asyncio.shield(self._ping)

    @asynccontextmanager
    async def waited_for(self) -> AsyncIterator[None]:
        """Mark a wait for this replica. Raises TimeoutError if `fail_calls` is called meanwhile."""
        async with asyncio.timeout(None) as wait:
            self._waits.add(wait)
            try:
                yield
            finally:
                self._waits.discard(wait)

    def fail_calls(self) -> None:
        while self._waits:
            self._waits.pop().reschedule(0)

    async def close(self) -> None:
        self._closed = True
        if self._ping:
            self._ping.cancel()
        while self._idle:
            await self._idle.pop().aclose()

    async def _ask_health(self) -> bool:
        for _ in range(_PINGS):  # One may time out because we stood still ourselves.
            if reply := await self.send(self.request("/healthz", None, _PING_SECONDS)):
                return reply.is_success
        return False


class Replicas:
    """All copies of one service. It watches their health, since a slow call cannot tell a hung copy from a busy one."""

    def __init__(self, name: str, urls: Sequence[str], token: SecretStr) -> None:
        self.name = name
        self.all = [Replica(url, token) for url in urls]
        self.failures = 0
        """The number of calls that have failed, even if another replica then answered."""
        self._watcher: asyncio.Task[None] | None = None

    def candidates(self) -> list[Replica]:
        """Return those worth a call, shuffled: taking turns would let one kind of call always land on the same one."""
        self._watcher = self._watcher or asyncio.create_task(self._watch())
        chosen = [replica for replica in self.all if replica.up] or self.all
        return random.sample(chosen, len(chosen))

    async def ready(self) -> bool:
        for replica in self.candidates():
            if await replica.answers():
                return True
        return False

    async def close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
        for replica in self.all:
            await replica.close()

    async def _watch(self) -> None:
        while True:
            if len(self.all) > 1 or self.all[0].has_calls:
                await self._check_health()
            else:
                self.all[0].failed_checks = 0
            await asyncio.sleep(_WATCH_SECONDS)

    async def _check_health(self) -> None:
        answers = await asyncio.gather(*(replica.answers() for replica in self.all))
        for replica, answered in zip(self.all, answers, strict=True):
            # While none answers, nothing is gained by leaving one.
            up = answered or not any(answers)
            if answered and not replica.up:
                log.info("%s at %s answers again", self.name, replica.url)
            elif replica.up and not up:
                log.warning("%s at %s does not answer", self.name, replica.url)
            replica.up, replica.failed_checks = up, 0 if answered else replica.failed_checks + 1
            # Counted in checks, so that a pause of our own fails no call.
            if not up or replica.failed_checks * (_WATCH_SECONDS + _PINGS * _PING_SECONDS) >= _HUNG_SECONDS:
                replica.fail_calls()
