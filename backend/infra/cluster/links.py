"""Links to the other backends. While a link holds no message is lost, and when it breaks both ends learn of it.

A link with nothing to carry is silent. Each backend sends its heartbeats to the bus, which answers for all the others.
"""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

import orjson

from backend.infra.background import Background
from backend.infra.cluster.bus import SILENCE_SECONDS, Heartbeat, MessageBus, Roster

log = logging.getLogger(__name__)

_BEAT_SECONDS = 0.05
"""The pause between heartbeats. News of another backend takes two: one of its, and then one of ours."""
_GATHER_SECONDS = 0.004
"""The pause between batches. A call to Redis costs more than a turn, so a busy backend lets messages gather."""

PeerMessage = tuple[Any, ...]
"""A NamedTuple of JSON values. It travels as its class name followed by its fields, so tuples arrive as lists."""


@dataclass(slots=True)
class _Link:
    """The state of the link to one other backend."""

    era: int = 0
    """A number that rises each time the link breaks. What was sent in an earlier era is ignored."""
    up: bool = False
    sent: int = 0
    received: int = 0
    outbox: list[tuple[Any, ...]] = field(default_factory=list)
    greeting_due: bool = False
    """Whether to send a packet even with no message, to tell the other end of the era."""


class Links(ABC):
    """Carries messages to one backend, or to those that have subscribed to a topic."""

    def __init__(self, node: str, bus: MessageBus) -> None:
        self.node, self._bus = node, bus
        self.on_link: list[Callable[[str], None]] = []
        """Called when a link comes up, to make up for what was lost without it, on topics too."""
        self.on_break: list[Callable[[str], None]] = []
        self._links: dict[str, _Link] = {}
        self._topic_outboxes: dict[str, tuple[list[orjson.Fragment], asyncio.Future[int]]] = {}
        self._unsent = asyncio.Event()
        self._roster: set[str] = set()
        self._roster_version = ""
        self._answered_at = self._heard_at = 0.0
        """When a heartbeat of ours was last answered, and since when every backend on the roster has sent one."""
        self._clock = 0
        self._beat_due = self._leaving = False

    @abstractmethod
    def _dispatch(self, node: str, name: str, fields: list[Any]) -> Any:
        """Handle a message from another backend."""

    @property
    def linked(self) -> list[str]:
        return [node for node, link in list(self._links.items()) if link.up]

    def is_linked(self, node: str) -> bool:
        return node in self._links and self._links[node].up

    def silence(self) -> float:
        """Return the longest time, in seconds, for which a linked backend may have been cut off from this one."""
        return time.monotonic() - self._heard_at if self._any_linked() else 0

    def stamp(self) -> int:
        """Return a logical time that is later than any that a peer has told us of, even if its clock is ahead."""
        self._clock = max(self._clock + 1, time.time_ns() // 1000)
        return self._clock

    def send(self, node: str, message: PeerMessage) -> None:
        """Queue a message for one backend. With no link to it, the message is dropped."""
        if (link := self._links.get(node)) and link.up:
            link.outbox.append((type(message).__name__, *message))
            self._unsent.set()

    def set_members(self, others: Collection[str]) -> None:
        for node in others:
            self._links.setdefault(node, _Link())
        # One that we still hear has only been away from the database, or is newer than the list.
        for node in [node for node, link in self._links.items() if node not in others and not link.up]:
            del self._links[node]

    def leave(self) -> None:
        """Break every link for good and leave the roster, so that the others need not wait for a timeout."""
        self._leaving = self._beat_due = True
        self.on_loss()
        self._unsent.set()

    def schedule(self, background: Background) -> None:
        background.spawn(self._bus.listen(self.node, self))
        background.spawn(self._keep_sending())
        background.repeat(_BEAT_SECONDS, self.beat)

    async def beat(self) -> None:
        """Have a heartbeat sent, and greet the backends with which there should be a link."""
        if self._answered_at < time.monotonic() - SILENCE_SECONDS and self._any_linked():
            self.on_loss()
        for node, link in self._links.items():
            link.greeting_due |= not link.up and node in self._roster
        self._beat_due = True
        self._unsent.set()

    async def flush(self) -> None:
        """Send what is queued, as one batch."""
        if not self._bus.up:  # One that cannot receive must not look alive.
            return
        packets = {
            node: self._pack(node, link)
            for node, link in list(self._links.items())
            if (link.outbox or link.greeting_due) and not self._leaving
        }
        topics, self._topic_outboxes = self._topic_outboxes, {}
        packets |= {topic: orjson.dumps([self.node, self._clock, outbox]) for topic, (outbox, _) in topics.items()}
        heartbeat = None
        if self._beat_due:
            heartbeat = Heartbeat(self.node, self._leaving, time.monotonic(), self._clock, self._roster_version)
            self._beat_due = False
        counts = await self._bus.send(packets, heartbeat)
        receivers = dict(zip(packets, counts or (), strict=False))
        for topic, (_, sent) in topics.items():
            sent.set_result(receivers.get(topic, 0))
        if counts is None:
            self.on_loss()

    # What the bus calls.

    def on_packet(self, packet: bytes) -> None:
        node, era, up_there, sent_before, clock, messages = orjson.loads(packet)
        if self._leaving:
            return
        link = self._links.setdefault(node, _Link())
        self._clock = max(self._clock, clock)
        if not up_there:
            self._greet(link)
        if era < link.era:
            return
        if era > link.era:
            self._break(node, link, era)
        if sent_before != link.received:
            self._break(node, link, era + 1)
            return
        link.received += len(messages)
        if not link.up:
            if not self._any_linked():  # After an outage, a greeting may come before the first answer.
                self._answered_at = time.monotonic()
            link.up = True
            self._greet(link)
            log.info("Linked to backend %s", node)
            self._call_each(self.on_link, node)
        self._dispatch_each(node, messages)

    def on_topic_packet(self, packet: bytes) -> None:
        node, clock, messages = orjson.loads(packet)
        if node == self.node or self.is_linked(node):
            self._clock = max(self._clock, clock)
            self._dispatch_each(node, messages)

    def on_roster(self, roster: Roster) -> None:
        self._answered_at, self._heard_at = time.monotonic(), roster.heard_at
        self._clock = max(self._clock, roster.clock)
        if roster.nodes is not None:
            self._roster, self._roster_version = set(roster.nodes), roster.version
        for node, link in list(self._links.items()):
            if link.up and node not in self._roster:
                self._break(node, link, link.era + 1)

    def on_loss(self) -> None:
        """Break every link, since on a quiet one no later packet would show a gap."""
        for node, link in list(self._links.items()):
            self._break(node, link, link.era + 1)
        topics, self._topic_outboxes = self._topic_outboxes, {}
        for _, sent in topics.values():
            sent.set_result(0)

    def _publish(self, topic: str, message: PeerMessage) -> asyncio.Future[int]:
        """Queue a message for a topic. Return a future for the number of backends that get it, ourselves included."""
        if topic not in self._topic_outboxes:
            self._topic_outboxes[topic] = [], asyncio.get_running_loop().create_future()
        outbox, sent = self._topic_outboxes[topic]
        outbox.append(orjson.Fragment(orjson.dumps((type(message).__name__, *message))))
        self._unsent.set()
        return sent

    def _any_linked(self) -> bool:
        return any(link.up for link in self._links.values())

    async def _keep_sending(self) -> None:
        while True:
            await self._unsent.wait()
            self._unsent.clear()
            await self.flush()
            await asyncio.sleep(_GATHER_SECONDS)

    def _pack(self, node: str, link: _Link) -> bytes:
        try:
            packet = orjson.dumps([self.node, link.era, link.up, link.sent, self._clock, link.outbox])
        except orjson.JSONEncodeError:
            log.exception("A message to backend %s could not be encoded", node)
            self._break(node, link, link.era + 1)
            return self._pack(node, link)
        link.sent += len(link.outbox)
        link.outbox, link.greeting_due = [], False
        return packet

    def _greet(self, link: _Link) -> None:
        link.greeting_due = True
        self._unsent.set()

    def _break(self, node: str, link: _Link, era: int) -> None:
        was_up = link.up
        link.era, link.up, link.sent, link.received, link.outbox = era, False, 0, 0, []
        link.greeting_due = True  # So that no heartbeat of ours goes before the news.
        if was_up:
            self._unsent.set()
            log.info("The link to backend %s broke", node)
            self._call_each(self.on_break, node)

    def _dispatch_each(self, node: str, messages: list[list[Any]]) -> None:
        for name, *fields in messages:
            try:
                self._dispatch(node, name, fields)
            except Exception:
                log.exception("A %r message from backend %s could not be handled", name, node)

    def _call_each(self, callbacks: list[Callable[[str], None]], node: str) -> None:
        for callback in callbacks:
            try:
                callback(node)
            except Exception:
                log.exception("A change in the link to backend %s could not be handled", node)
