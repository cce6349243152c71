"""Links to the other backends. While a link holds no message is lost, and when it breaks both ends learn of it."""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

import orjson

from backend.infra.cluster.bus import MessageBus

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.1
_SILENCE_SECONDS = 2

PeerMessage = tuple[Any, ...]
"""A NamedTuple of JSON values. It travels as its class name followed by its fields, so tuples arrive as lists."""
_Message = TypeVar("_Message", bound=PeerMessage)
_Answer = TypeVar("_Answer", covariant=True)


class Query(Protocol[_Answer]):
    """A message that is answered."""

    def read_answer(self, answer: Any) -> _Answer:
        """Turn what the handler returned, after its trip as JSON, into its type."""


class _Ask(NamedTuple):
    """A query on its way to another backend."""

    number: int
    kind: str
    fields: list[Any]


class _Reply(NamedTuple):
    """The answer to the query with that number."""

    number: int
    answer: Any


@dataclass(slots=True)
class _Link:
    """The state of the link to one other backend."""

    era: int = 0
    """A number that rises each time the link breaks. What was sent in an earlier era is ignored."""
    up: bool = False
    """Whether the link is up."""
    sent: int = 0
    received: int = 0
    heard_at: float = 0
    outbox: list[tuple[Any, ...]] = field(default_factory=list)
    beat_due: bool = True


class Peers:
    """Sends messages and queries to the other backends, and passes theirs to the handlers."""

    def __init__(self, node: str, bus: MessageBus) -> None:
        self.node, self._bus = node, bus
        self.on_link: list[Callable[[str], None]] = []
        self.on_break: list[Callable[[str], None]] = [self._drop_queries_to]
        self._links: dict[str, _Link] = {}
        self._handlers: dict[str, tuple[Callable[..., Any], Callable[[str, Any], Any]]] = {}
        self._pending_queries: dict[tuple[str, int], asyncio.Future[Any]] = {}
        self._numbers = itertools.count()
        self._unsent = asyncio.Event()
        self._clock = 0
        self._leaving = False
        self.handle(_Ask, self._on_ask)
        self.handle(_Reply, self._on_reply)

    @property
    def linked(self) -> list[str]:
        return [node for node, link in list(self._links.items()) if link.up]

    def is_linked(self, node: str) -> bool:
        return node in self._links and self._links[node].up

    def silence(self) -> float:
        """Return the longest time, in seconds, for which a linked backend has sent nothing."""
        now = time.monotonic()
        return max((now - link.heard_at for link in self._links.values() if link.up), default=0)

    def stamp(self) -> int:
        """Return a logical time that is later than any that a peer has told us of, even if its clock is ahead."""
        self._clock = max(self._clock + 1, time.time_ns() // 1000)
        return self._clock

    def handle(self, kind: type[_Message], handler: Callable[[str, _Message], Any]) -> None:
        """Set the handler for a kind of message. It gets the sender's node and the message."""
        assert kind.__name__ not in self._handlers, "two kinds of message have one name"
        self._handlers[kind.__name__] = kind, handler

    def send(self, node: str, message: PeerMessage) -> None:
        """Queue a message for one backend. With no link to it, the message is dropped."""
        if (link := self._links.get(node)) and link.up:
            link.outbox.append((type(message).__name__, *message))
            self._unsent.set()

    def send_to_others(self, message: PeerMessage) -> None:
        for node in self._links:
            self.send(node, message)

    def send_to_all(self, message: PeerMessage) -> None:
        """Send a message to the other backends, and handle it here at once."""
        self.send_to_others(message)
        self._dispatch(self.node, type(message).__name__, message)

    async def ask_others(self, query: Query[_Answer]) -> list[_Answer]:
        """Return the other backends' answers, leaving out None and any backend whose link breaks first."""
        assert isinstance(query, tuple)
        number, answers = next(self._numbers), []
        for node in self.linked:
            answers.append(self._pending_queries.setdefault((node, number), asyncio.get_running_loop().create_future()))
            self.send(node, _Ask(number, type(query).__name__, list(query)))
        answered = await asyncio.shield(asyncio.gather(*answers))
        return [query.read_answer(answer) for answer in answered if answer is not None]

    def set_members(self, others: Collection[str]) -> None:
        for node in others:
            self._links.setdefault(node, _Link())
        # One that we still hear has only been away from the database, or is newer than the list.
        for node in [node for node, link in self._links.items() if node not in others and not link.up]:
            del self._links[node]

    def leave(self) -> None:
        """Break every link for good, so that the others need not wait for a timeout."""
        self._leaving = True
        for node, link in list(self._links.items()):
            self._break(node, link, link.era + 1)

    async def beat(self) -> None:
        """Break the links that have been silent too long, and have a heartbeat sent on each link."""
        since = time.monotonic() - _SILENCE_SECONDS
        for node, link in list(self._links.items()):
            if link.up and link.heard_at < since:
                self._break(node, link, link.era + 1)
            link.beat_due = True
        self._unsent.set()

    async def listen(self) -> None:
        await self._bus.listen(self.node, self._receive)

    async def keep_sending(self) -> None:
        """Send the queued messages forever. One batch goes at a time, so that under load each holds more."""
        while True:
            await self._unsent.wait()
            self._unsent.clear()
            if packets := {
                node: self._pack(node, link) for node, link in self._links.items() if link.outbox or link.beat_due
            }:
                await self._bus.send(packets)

    def _pack(self, node: str, link: _Link) -> bytes:
        try:
            packet = orjson.dumps([self.node, link.era, link.sent, self._clock, self._leaving, link.outbox])
        except orjson.JSONEncodeError:
            log.exception("A message to backend %s could not be encoded", node)
            self._break(node, link, link.era + 1)
            return self._pack(node, link)
        link.sent += len(link.outbox)
        link.outbox, link.beat_due = [], False
        return packet

    def _receive(self, packet: bytes) -> None:
        node, era, sent_before, clock, leaving, messages = orjson.loads(packet)
        link = self._links.setdefault(node, _Link())
        self._clock = max(self._clock, clock)
        if era > link.era or leaving:
            self._break(node, link, max(era, link.era))
        if era < link.era or leaving or self._leaving:
            return
        if sent_before != link.received:
            self._break(node, link, era + 1)
            return
        link.received += len(messages)
        link.heard_at = time.monotonic()
        if not link.up:
            link.up = link.beat_due = True
            self._unsent.set()
            log.info("Linked to backend %s", node)
            self._call_each(self.on_link, node)
        for kind, *fields in messages:
            try:
                self._dispatch(node, kind, fields)
            except Exception:
                log.exception("A %r message from backend %s could not be handled", kind, node)

    def _break(self, node: str, link: _Link, era: int) -> None:
        was_up = link.up
        link.era, link.up, link.sent, link.received, link.outbox = era, False, 0, 0, []
        if was_up:
            link.beat_due = True
            self._unsent.set()
            log.info("The link to backend %s broke", node)
            self._call_each(self.on_break, node)

    def _call_each(self, callbacks: list[Callable[[str], None]], node: str) -> None:
        for callback in callbacks:
            try:
                callback(node)
            except Exception:
                log.exception("A change in the link to backend %s could not be handled", node)

    def _dispatch(self, node: str, name: str, fields: Iterable[Any]) -> Any:
        kind, handler = self._handlers[name]
        return handler(node, kind(*fields))

    def _on_ask(self, node: str, ask: _Ask) -> None:
        answer = None
        try:
            answer = self._dispatch(node, ask.kind, ask.fields)
        finally:
            self.send(node, _Reply(ask.number, answer))

    def _on_reply(self, node: str, reply: _Reply) -> None:
        with suppress(KeyError):
            self._pending_queries.pop((node, reply.number)).set_result(reply.answer)

    def _drop_queries_to(self, node: str) -> None:
        for asked, number in list(self._pending_queries):
            if asked == node:
                self._on_reply(node, _Reply(number, None))
