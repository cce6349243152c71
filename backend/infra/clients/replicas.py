"""The running copies of one small service, and which of them answer."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import httpx
from pydantic import SecretStr

log = logging.getLogger(__name__)
_TLS = httpx.create_ssl_context()  # Shared, because each takes 20 ms to make.
# A hung replica is given up within 5 s, which is half of a live match's patience.
_WATCH_SECONDS, _PING_SECONDS, _PINGS = 1, 2, 2


class Replica:
    def __init__(self, url: str, token: SecretStr) -> None:
        self.url, self._token = url, token
        self.up = True
        self._clients: list[httpx.AsyncClient] = []
        self._waits: set[asyncio.Timeout] = set()
        self._health = self.client(_PING_SECONDS)
        self._ping: asyncio.Task[bool] | None = None

    def client(self, timeout: float) -> httpx.AsyncClient:
        """A new pool of connections, which its user keeps small."""
        client = httpx.AsyncClient(
            base_url=self.url,
            headers={"Authorization": f"Bearer {self._token.get_secret_value()}", "Content-Type": "application/json"},
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=16, keepalive_expiry=60),
            timeout=timeout,
            trust_env=False,
            verify=_TLS,
        )
        self._clients.append(client)
        return client

    async def answers(self) -> bool:
        if self._ping is None or self._ping.done():
            self._ping = asyncio.create_task(self._ask_health())
        return await asyncio.shield(self._ping)

    @asynccontextmanager
    async def waited_for(self) -> AsyncIterator[None]:
        """Raises TimeoutError if the replica is given up meanwhile."""
        async with asyncio.timeout(None) as wait:
            self._waits.add(wait)
            try:
                yield
            finally:
                self._waits.discard(wait)

    def give_up(self) -> None:
        while self._waits:
            self._waits.pop().reschedule(0)

    async def close(self) -> None:
        if self._ping:
            self._ping.cancel()
        for client in self._clients:
            await client.aclose()

    async def _ask_health(self) -> bool:
        for _ in range(_PINGS):  # One may time out because we stood still ourselves.
            with suppress(httpx.HTTPError):
                return (await self._health.get("/healthz")).is_success
        return False


class Replicas:
    def __init__(self, name: str, urls: Sequence[str], token: SecretStr) -> None:
        self.name = name
        self.all = [Replica(url, token) for url in urls]
        self.failures = 0
        self._watcher: asyncio.Task[None] | None = None

    def candidates(self) -> list[Replica]:
        """Those worth a call, shuffled: taking turns would let one kind of call always land on the same replica."""
        if len(self.all) == 1:
            return self.all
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
        """A call's own timeout is too long to tell a hung replica by, as the work may be slow."""
        while True:
            answers = await asyncio.gather(*(replica.answers() for replica in self.all))
            for replica, answered in zip(self.all, answers, strict=True):
                # While none answers, nothing is gained by leaving one.
                up = answered or not any(answers)
                if answered and not replica.up:
                    log.info("%s at %s answers again", self.name, replica.url)
                elif replica.up and not up:
                    log.warning("%s at %s does not answer", self.name, replica.url)
                replica.up = up
                if not up:
                    replica.give_up()
            await asyncio.sleep(_WATCH_SECONDS)
