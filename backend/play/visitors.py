"""Connections on other backends, as a match here sees them. `relay` is the other end."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from backend.cluster.peers import Peers
from backend.play.hall import Hall
from backend.play.match import LiveMatch
from backend.play.protocol import Envelope
from backend.refusals import RefusedError


@dataclass(slots=True, eq=False)
class _Visitor:
    visitors: "Visitors"
    node: str
    visit: int
    match: LiveMatch
    user_id: int | None
    pace_ms: int
    only_game: str | None
    follows_moves: bool
    relayed: bool = True

    def post(self, envelope: Envelope) -> None:
        self.visitors.post(self, envelope)

    def dismissed(self, ended: bool) -> None:
        self.visitors.dismiss(self.node, self.visit, ended)


class Visitors:
    def __init__(self, peers: Peers, hall: Hall) -> None:
        self._peers, self._hall = peers, hall
        self._here: dict[tuple[str, int], _Visitor] = {}
        self._posted: dict[str, tuple[Envelope, list[int]]] = {}
        peers.handle("join", self._join)
        peers.handle("leave", self._leave)
        for method in (
            LiveMatch.act,
            LiveMatch.set_fallback,
            LiveMatch.set_silent,
            LiveMatch.resign,
            LiveMatch.pause,
            LiveMatch.stop,
        ):
            peers.handle(method.__name__, partial(self._try, method))
        peers.on_break.append(self._lost)

    def post(self, visitor: _Visitor, envelope: Envelope) -> None:
        """A frame crosses once for each backend, however many watch from there."""
        last, visits = self._posted.get(visitor.node, (None, []))
        if last is envelope:  # Its fan-out is one unbroken loop, so the message is still in the outbox.
            visits.append(visitor.visit)
            return
        visits = [visitor.visit]
        self._posted[visitor.node] = envelope, visits
        inputs = list(envelope.inputs) if visitor.follows_moves and envelope.inputs is not None else None
        self._peers.send(visitor.node, "post", visits, envelope.encoded().decode(), inputs)

    def dismiss(self, node: str, visit: int, ended: bool) -> None:
        self._here.pop((node, visit), None)
        self._peers.send(node, "dismissed", visit, ended)

    def _join(self, node: str, visit: int, match_id: int, *traits: Any) -> None:
        if match := self._hall.find(match_id):
            self._here[node, visit] = visitor = _Visitor(self, node, visit, match, *traits)
            match.join(visitor)
        else:
            self.dismiss(node, visit, ended=False)

    def _leave(self, node: str, visit: int) -> None:
        if visitor := self._here.pop((node, visit), None):
            visitor.match.leave(visitor)

    def _try(self, method: Callable[..., None], node: str, visit: int, *arguments: Any) -> None:
        if visitor := self._here.get((node, visit)):
            try:
                method(visitor.match, visitor, *arguments)
            except RefusedError as refusal:
                visitor.post(Envelope({"type": "error", "error": refusal.problem}))

    def _lost(self, node: str) -> None:
        self._posted.pop(node, None)
        for key in [key for key in self._here if key[0] == node]:
            visitor = self._here.pop(key)
            visitor.match.lose(visitor)
