"""The message bus: what backends share apart from the database. None of it is durable, and any of it may be lost."""

import asyncio
from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from limits.aio.storage import Storage

SILENCE_SECONDS = 2
"""How long a backend stays on the roster after its last heartbeat."""


class Heartbeat(NamedTuple):
    """Keeps a backend on the roster, or takes it off if it is `leaving`. The bus answers with a `Roster`."""

    node: str
    leaving: bool
    sent_at: float
    clock: int
    known_version: str


class Roster(NamedTuple):
    """The answer to a heartbeat. It arrives after every packet that any backend sent before its own last heartbeat."""

    heard_at: float
    """The time, on the clock of `Heartbeat.sent_at`, since which every backend on the roster has sent a heartbeat."""
    clock: int
    """The highest logical time in any heartbeat."""
    version: str
    nodes: Collection[str] | None
    """The backends on the roster, or None if the heartbeat knew this version."""


class Listener(Protocol):
    """What a bus tells a backend."""

    def on_packet(self, packet: bytes) -> None: ...

    def on_topic_packet(self, packet: bytes) -> None: ...

    def on_roster(self, roster: Roster) -> None: ...

    def on_loss(self) -> None:
        """Packets for this backend may have been lost."""


class MessageBus:
    """The bus of a backend that runs alone, which carries nothing. `RedisBus` overrides it for a cluster."""

    shared = False
    up = True
    rate_counters: Storage | None = None

    async def listen(self, node: str, listener: Listener) -> None:
        """Pass on what is sent to `node` and to its topics, for as long as anything can come."""

    def subscribe(self, topic: str) -> asyncio.Future[None] | None:
        """Start listening to a topic at the next `send`. Return a future for when that has worked or failed, if any."""

    def unsubscribe(self, topic: str) -> None:
        """Stop listening to a topic at the next `send`."""

    async def send(self, packets: Mapping[str, bytes], heartbeat: Heartbeat | None = None) -> list[int] | None:
        """Send each node or topic its packet, and then the heartbeat.

        Return how many backends each packet went to, or None if some may be lost. A packet arrives once and in order,
        unless its sender or its receiver is told of a loss.
        """
        return [0] * len(packets)

    async def count_online(self, node: str, users: Collection[int], others: Collection[str]) -> int:
        """Report `node`'s users, and return how many different ones it and the `others` last reported."""
        return len(users)

    async def close(self) -> None:
        pass
