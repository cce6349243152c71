"""The message bus over Redis. No other module uses Redis."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

from limits.aio.storage import RedisStorage
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from backend.infra.cluster.bus import MessageBus

log = logging.getLogger(__name__)
_ERRORS = RedisError, OSError
_TIMEOUT_SECONDS = 2
_RETRY_SECONDS = 0.2
_GATHER_SECONDS = 0.004
"""The pause between batches. A call to Redis costs more than a turn, so a busy backend lets messages gather."""
_COUNT_KEPT_SECONDS = 60


class RedisBus(MessageBus):
    """Carries packets by pub/sub, and keeps the shared counts of rates and of users online."""

    shared = True
    up = False

    def __init__(self, url: str) -> None:
        self._redis = Redis.from_pool(_pool(url))
        # The rate counters have their own pool, so that a burst of requests holds up no frame.
        self._counter_pool = _pool(url)
        options: dict[str, Any] = {"connection_pool": self._counter_pool, "key_prefix": "kob:rate"}
        self.rate_counters = RedisStorage("async+redis://", wrap_exceptions=True, implementation="redispy", **options)
        self._outage_logged = False

    async def listen(self, node: str, on_packet: Callable[[bytes], None]) -> None:
        while True:
            try:
                async with self._redis.pubsub() as channel:
                    await channel.subscribe(f"kob:node:{node}")
                    await self._receive(channel, on_packet)
            except _ERRORS as error:
                if not self._outage_logged:
                    log.warning("Redis is out of reach: %s", error)
                self.up, self._outage_logged = False, True
            await asyncio.sleep(_RETRY_SECONDS)

    async def _receive(self, channel: Any, on_packet: Callable[[bytes], None]) -> None:
        pinged = False
        while True:
            if message := await channel.get_message(timeout=_TIMEOUT_SECONDS):
                self.up, self._outage_logged, pinged = True, False, False
                if message["type"] == "message":
                    on_packet(message["data"])
            elif pinged:
                raise TimeoutError("it does not answer")
            else:  # A connection whose other end has vanished is just as quiet.
                await channel.ping()
                pinged = True

    async def send(self, packets: Mapping[str, bytes]) -> None:
        batch = self._redis.pipeline(transaction=False)
        for node, packet in packets.items():
            batch.publish(f"kob:node:{node}", packet)
        try:
            await batch.execute()
            await asyncio.sleep(_GATHER_SECONDS)
        except _ERRORS:
            await asyncio.sleep(_RETRY_SECONDS)

    async def count_online(self, node: str, users: Collection[int], others: Collection[str]) -> int:
        """Estimate the number of users online. For small numbers it is exact but for a rare collision."""
        key = f"kob:online:{node}"
        batch = self._redis.pipeline()
        batch.delete(key)
        batch.pfadd(key, *users)
        batch.expire(key, _COUNT_KEPT_SECONDS)
        batch.pfcount(key, *(f"kob:online:{other}" for other in others))
        with suppress(*_ERRORS):
            return int((await batch.execute())[-1])
        return len(users)

    async def close(self) -> None:
        with suppress(*_ERRORS):
            await self._redis.aclose()
            await self._counter_pool.aclose()


def _pool(url: str) -> BlockingConnectionPool:
    return BlockingConnectionPool.from_url(
        url.strip(),
        max_connections=16,
        timeout=_TIMEOUT_SECONDS,
        socket_timeout=_TIMEOUT_SECONDS,
        socket_connect_timeout=_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),  # A packet sent twice would break its link all the same.
    )
