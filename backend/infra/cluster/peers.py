"""Messages and queries between backends, and their handlers."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from backend.infra.cluster.bus import SILENCE_SECONDS, MessageBus
from backend.infra.cluster.links import Links, PeerMessage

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


class _Handling(NamedTuple):
    """What is done with one kind of message."""

    kind: Callable[..., Any]
    handler: Callable[[str, Any], Any]
    topics: Callable[[Any], Iterable[str]] | None


class Peers(Links):
    """Sends messages and queries to the other backends, and passes theirs to the handlers."""

    def __init__(self, node: str, bus: MessageBus) -> None:
        super().__init__(node, bus)
        self._handling: dict[str, _Handling] = {}
        self._subscribers: Counter[str] = Counter()
        self._unconfirmed: dict[str, asyncio.Future[None]] = {}
        self._pending_queries: dict[tuple[str, int], asyncio.Future[Any]] = {}
        self._topic_answers: dict[int, asyncio.Queue[Any]] = {}
        self._numbers = itertools.count()
        self.on_break.append(self._drop_queries_to)
        self.handle(_Ask, self._on_ask)
        self.handle(_Reply, self._on_reply)

    def handle(
        self,
        kind: type[_Message],
        handler: Callable[[str, _Message], Any],
        topics: Callable[[_Message], Iterable[str]] | None = None,
    ) -> None:
        """Set the handler for a kind of message. It gets the sender's node and the message.

        With `topics`, such a message for the others goes only to those that have subscribed, once for each topic.
        """
        assert kind.__name__ not in self._handling, "two kinds of message have one name"
        self._handling[kind.__name__] = _Handling(kind, handler, topics)

    def subscribe(self, topic: str) -> asyncio.Future[None] | None:
        """Receive a topic's messages until `unsubscribe` has been called as often.

        If messages can still be missed, return a future for when that ends. It is shared, so do not cancel it.
        """
        if not self._bus.shared:
            return None
        self._subscribers[topic] += 1
        if self._subscribers[topic] == 1 and (confirmed := self._bus.subscribe(topic)):
            self._unconfirmed[topic] = confirmed
            self._unsent.set()
        unconfirmed = self._unconfirmed.get(topic)
        return unconfirmed if unconfirmed and not unconfirmed.done() else None

    def unsubscribe(self, topic: str) -> None:
        if not self._bus.shared:
            return
        self._subscribers[topic] -= 1
        if not self._subscribers[topic]:
            del self._subscribers[topic]
            self._unconfirmed.pop(topic, None)
            self._bus.unsubscribe(topic)
            self._unsent.set()

    def send_to_others(self, message: PeerMessage) -> None:
        """Send a message to the other backends: all of them, unless its kind has topics."""
        if not (topics := self._handling[type(message).__name__].topics):
            for node in self._links:
                self.send(node, message)
        elif self._links:  # Even if none is up here: the other end may be up, and have made up for its losses already.
            for topic in topics(message):
                self._publish(topic, message)

    def send_to_all(self, message: PeerMessage) -> None:
        """Send a message as `send_to_others` does, and handle it here at once."""
        self.send_to_others(message)
        self._handling[type(message).__name__].handler(self.node, message)

    async def ask_others(self, query: Query[_Answer]) -> list[_Answer]:
        """Ask the backends that `send_to_others` would reach. Return their answers, but for None and any that fail."""
        assert isinstance(query, tuple)
        if not self._any_linked():
            return []
        ask = _Ask(next(self._numbers), type(query).__name__, list(query))
        topics = self._handling[ask.kind].topics
        answers = await (self._ask_subscribers(topics(query), ask) if topics else self._ask_linked(ask))
        return [query.read_answer(answer) for answer in answers if answer is not None]

    async def _ask_linked(self, ask: _Ask) -> list[Any]:
        answers = []
        for node in self.linked:
            self._pending_queries[node, ask.number] = answer = asyncio.get_running_loop().create_future()
            answers.append(answer)
            self.send(node, ask)
        return await asyncio.shield(asyncio.gather(*answers))

    async def _ask_subscribers(self, topics: Iterable[str], ask: _Ask) -> list[Any]:
        answers: list[Any] = []
        self._topic_answers[ask.number] = arriving = asyncio.Queue[Any]()
        try:
            # The bus tells how many have subscribed but not which, so one that has failed is known only by its silence.
            with suppress(TimeoutError):
                async with asyncio.timeout(SILENCE_SECONDS):
                    receivers = await asyncio.shield(asyncio.gather(*(self._publish(topic, ask) for topic in topics)))
                    while len(answers) < sum(receivers):
                        answers.append(await arriving.get())
        finally:
            del self._topic_answers[ask.number]
        return answers

    def _dispatch(self, node: str, name: str, fields: list[Any]) -> Any:
        kind, handler, _ = self._handling[name]
        if node != self.node:
            return handler(node, kind(*fields))
        if kind is _Ask:  # It has come back through a topic, and counts among those that must answer.
            self._on_reply(node, _Reply(_Ask(*fields).number, None))
        return None

    def _on_ask(self, node: str, ask: _Ask) -> None:
        answer = None
        try:
            answer = self._dispatch(node, ask.kind, ask.fields)
        finally:
            self.send(node, _Reply(ask.number, answer))

    def _on_reply(self, node: str, reply: _Reply) -> None:
        if arriving := self._topic_answers.get(reply.number):
            arriving.put_nowait(reply.answer)
        elif answer := self._pending_queries.pop((node, reply.number), None):
            answer.set_result(reply.answer)

    def _drop_queries_to(self, node: str) -> None:
        for asked, number in list(self._pending_queries):
            if asked == node:
                self._on_reply(node, _Reply(number, None))
