"""The message bus over Redis. No other module uses Redis."""

import asyncio
import itertools
import logging
from collections import deque
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import suppress
from typing import Any

import orjson
from limits.aio.storage import RedisStorage
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from backend.infra.cluster.bus import SILENCE_SECONDS, Heartbeat, Listener, MessageBus, Roster

log = logging.getLogger(__name__)
_ERRORS = RedisError, OSError
_TIMEOUT_SECONDS = 2
_RETRY_SECONDS = 0.2
_COUNT_KEPT_SECONDS = 60
# The answer is published, not returned, so that it comes behind the packets and shows that we can still receive.
_HEARTBEAT = f"""
local roster, state = unpack(KEYS)
local answer_to, node, leaving, sent_at, clock, known_version = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local changes = leaving == '1' and redis.call('ZREM', roster, node) or redis.call('ZADD', roster, now, node)
changes = changes + redis.call('ZREMRANGEBYSCORE', roster, '-inf', now - {SILENCE_SECONDS * 1000})
-- After the clock was set back, a dead backend would look fresh.
changes = changes + redis.call('ZREMRANGEBYSCORE', roster, now + 1, '+inf')
local version, highest = unpack(redis.call('HMGET', state, 'version', 'clock'))
if changes > 0 or not version then version = time[1] .. '.' .. time[2] end
if highest and tonumber(highest) > tonumber(clock) then clock = highest end
redis.call('HSET', state, 'version', version, 'clock', clock)
local oldest = redis.call('ZRANGE', roster, 0, 0, 'WITHSCORES')[2] or now
local nodes = version ~= known_version and redis.call('ZRANGE', roster, 0, -1) or cjson.null
redis.call('PUBLISH', answer_to, cjson.encode({{sent_at, now - oldest, clock, version, nodes}}))
"""


class RedisBus(MessageBus):
    """Carries packets by pub/sub, and keeps the roster and the shared counts of rates and of users online."""

    shared = True
    up = False

    def __init__(self, url: str) -> None:
        self._redis = Redis.from_pool(_pool(url))
        # The rate counters have their own pool, so that a burst of requests holds up no frame.
        self._counter_pool = _pool(url)
        options: dict[str, Any] = {"connection_pool": self._counter_pool, "key_prefix": "kob:rate"}
        self.rate_counters = RedisStorage("async+redis://", wrap_exceptions=True, implementation="redispy", **options)
        self._outage_logged = False
        # Channels, unlike keys, are common to all the numbered databases of a Redis.
        self._prefix = f"kob:{self._counter_pool.connection_kwargs.get('db', 0)}:"
        self._subscription: Any = None
        self._topics: set[str] = set()
        self._changes: list[tuple[str, str]] = []
        """The subscriptions to start and stop, as a command and a topic."""
        self._unconfirmed: deque[tuple[bytes, asyncio.Future[None]]] = deque()

    async def listen(self, node: str, listener: Listener) -> None:
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await self._receive(subscription, node, listener)
            except Exception as error:  # Also a read that finds its connection closed by a failed write.
                self._log_outage(error)
            listener.on_loss()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _receive(self, subscription: Any, node: str, listener: Listener) -> None:
        own, roster = (self._prefix + node).encode(), f"{self._prefix}{node}:roster".encode()
        try:
            self._changes.clear()
            await subscription.subscribe(*(self._prefix + topic for topic in self._topics), roster, own)
            async for kind, channel, data in _messages(subscription):
                if kind == "message":
                    if channel == own:
                        listener.on_packet(data)
                    elif channel == roster:
                        listener.on_roster(_read_roster(data))
                    else:
                        listener.on_topic_packet(data)
                elif kind == "subscribe" and channel == own:
                    if self.up:
                        raise ConnectionError("the client had to connect again")
                    self._subscription, self.up, self._outage_logged = subscription, True, False
                elif kind == "subscribe" and self._unconfirmed and self._unconfirmed[0][0] == channel:
                    self._unconfirmed.popleft()[1].set_result(None)
        finally:
            self._subscription, self.up = None, False
            while self._unconfirmed:
                self._unconfirmed.popleft()[1].set_result(None)

    def subscribe(self, topic: str) -> asyncio.Future[None] | None:
        self._topics.add(topic)
        self._changes.append(("subscribe", topic))
        if not self.up:
            return None
        confirmed = asyncio.get_running_loop().create_future()
        self._unconfirmed.append(((self._prefix + topic).encode(), confirmed))
        return confirmed

    def unsubscribe(self, topic: str) -> None:
        self._topics.discard(topic)
        self._changes.append(("unsubscribe", topic))

    async def send(self, packets: Mapping[str, bytes], heartbeat: Heartbeat | None = None) -> list[int] | None:
        batch = self._redis.pipeline(transaction=False)
        for address, packet in packets.items():
            batch.publish(self._prefix + address, packet)
        if heartbeat:
            node, leaving, *rest = heartbeat
            answer_to = f"{self._prefix}{node}:roster"
            batch.eval(_HEARTBEAT, 2, "kob:roster", "kob:roster:state", answer_to, node, int(leaving), *map(str, rest))
        try:
            await self._change_subscriptions()
            receivers: list[int] = await batch.execute()
        except Exception as error:  # The client raises all sorts if its reader is reconnecting at the same time.
            self._log_outage(error)
            return None
        return receivers[: len(packets)]

    async def _change_subscriptions(self) -> None:
        subscription, changes, self._changes = self._subscription, self._changes, []
        for command, alike in itertools.groupby(changes, key=lambda change: change[0]):
            if subscription and subscription is self._subscription:  # A new one starts with the right topics.
                await getattr(subscription, command)(*(self._prefix + topic for _, topic in alike))

    def _log_outage(self, error: Exception) -> None:
        if not self._outage_logged:
            log.warning("Redis is out of reach: %s", error)
        self._outage_logged = True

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


async def _messages(subscription: Any) -> AsyncIterator[tuple[str, bytes, Any]]:
    """Yield the kind, the channel and the data of each message, until Redis stops answering."""
    pinged = False
    while True:
        if message := await subscription.get_message(timeout=_TIMEOUT_SECONDS):
            pinged = False
            yield message["type"], message["channel"], message["data"]
        elif pinged:
            raise TimeoutError("it does not answer")
        else:  # A connection whose other end has vanished is just as quiet.
            await subscription.ping()
            pinged = True


def _read_roster(answer: bytes) -> Roster:
    sent_at, oldest_ms, clock, version, nodes = orjson.loads(answer)
    return Roster(float(sent_at) - oldest_ms / 1000, int(clock), version, nodes)


def _pool(url: str) -> BlockingConnectionPool:
    return BlockingConnectionPool.from_url(
        url.strip(),
        max_connections=16,
        timeout=_TIMEOUT_SECONDS,
        socket_timeout=_TIMEOUT_SECONDS,
        socket_connect_timeout=_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),  # A packet sent twice would break its link all the same.
    )
