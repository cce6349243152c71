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
    number: int
    kind: str
    fields: list[Any]


class _Reply(NamedTuple):
    number: int
    answer: Any


@dataclass(slots=True)
class _Link:
    era: int = 0
    """Raised at each break. What was sent in an earlier era is ignored."""
    holds: bool = False
    sent: int = 0
    received: int = 0
    heard_at: float = 0
    outbox: list[tuple[Any, ...]] = field(default_factory=list)
    beat_due: bool = True


class Peers:
    def __init__(self, node: str, bus: MessageBus) -> None:
        self.node, self._bus = node, bus
        self.on_link: list[Callable[[str], None]] = []
        self.on_break: list[Callable[[str], None]] = [self._give_up_on]
        self._links: dict[str, _Link] = {}
        self._handlers: dict[str, tuple[Callable[..., Any], Callable[[str, Any], Any]]] = {}
        self._questions: dict[tuple[str, int], asyncio.Future[Any]] = {}
        self._numbers = itertools.count()
        self._unsent = asyncio.Event()
        self._clock = 0
        self._leaving = False
        self.handle(_Ask, self._answer)
        self.handle(_Reply, self._answered)

    @property
    def linked(self) -> list[str]:
        return [node for node, link in list(self._links.items()) if link.holds]

    def is_linked(self, node: str) -> bool:
        return node in self._links and self._links[node].holds

    def silence(self) -> float:
        """For how many seconds the quietest of the linked has not been heard."""
        now = time.monotonic()
        return max((now - link.heard_at for link in self._links.values() if link.holds), default=0)

    def stamp(self) -> int:
        """Later than any that a peer has told us of, even if its clock is ahead."""
        self._clock = max(self._clock + 1, time.time_ns() // 1000)
        return self._clock

    def handle(self, kind: type[_Message], handler: Callable[[str, _Message], Any]) -> None:
        """Set the handler for a kind of message. It gets the sender's node and the message."""
        assert kind.__name__ not in self._handlers, "two kinds of message have one name"
        self._handlers[kind.__name__] = kind, handler

    def send(self, node: str, message: PeerMessage) -> None:
        """Queue a message for one backend. With no link to it, the message is dropped."""
        if (link := self._links.get(node)) and link.holds:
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
            answers.append(self._questions.setdefault((node, number), asyncio.get_running_loop().create_future()))
            self.send(node, _Ask(number, type(query).__name__, list(query)))
        answered = await asyncio.shield(asyncio.gather(*answers))
        return [query.read_answer(answer) for answer in answered if answer is not None]

    def set_members(self, others: Collection[str]) -> None:
        for node in others:
            self._links.setdefault(node, _Link())
        # One that we still hear has only been away from the database, or is newer than the list.
        for node in [node for node, link in self._links.items() if node not in others and not link.holds]:
            del self._links[node]

    def leave(self) -> None:
        """Breaks every link for good, so that nobody waits for our silence."""
        self._leaving = True
        for node, link in list(self._links.items()):
            self._break(node, link, link.era + 1)

    async def beat(self) -> None:
        since = time.monotonic() - _SILENCE_SECONDS
        for node, link in list(self._links.items()):
            if link.holds and link.heard_at < since:
                self._break(node, link, link.era + 1)
            link.beat_due = True
        self._unsent.set()

    async def listen(self) -> None:
        await self._bus.listen(self.node, self._receive)

    async def keep_sending(self) -> None:
        """One batch at a time, so that under load each holds more."""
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
        if not link.holds:
            link.holds = link.beat_due = True
            self._unsent.set()
            log.info("Linked to backend %s", node)
            self._call_each(self.on_link, node)
        for kind, *fields in messages:
            try:
                self._dispatch(node, kind, fields)
            except Exception:
                log.exception("A %r message from backend %s could not be handled", kind, node)

    def _break(self, node: str, link: _Link, era: int) -> None:
        held = link.holds
        link.era, link.holds, link.sent, link.received, link.outbox = era, False, 0, 0, []
        if held:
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

    def _answer(self, node: str, ask: _Ask) -> None:
        answer = None
        try:
            answer = self._dispatch(node, ask.kind, ask.fields)
        finally:
            self.send(node, _Reply(ask.number, answer))

    def _answered(self, node: str, reply: _Reply) -> None:
        with suppress(KeyError):
            self._questions.pop((node, reply.number)).set_result(reply.answer)

    def _give_up_on(self, node: str) -> None:
        for asked, number in list(self._questions):
            if asked == node:
                self._answered(node, _Reply(number, None))
