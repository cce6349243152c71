"""A match on another backend, as a connection here sees it. `visitors` is the other end."""

import itertools
from typing import Any

import orjson

from backend.cluster.peers import Peers
from backend.play.connection import Connection
from backend.play.protocol import Envelope
from backend.play.store import Place
from backend.refusals import Reason, RefusedError


class Relay:
    def __init__(self, peers: Peers) -> None:
        self.peers = peers
        self.away: dict[int, tuple[str, Connection]] = {}
        """By the number of the visit: the owner, and who is visiting it."""
        self._numbers = itertools.count()
        peers.handle("post", self._post)
        peers.handle("dismissed", self._dismissed)
        peers.on_break.append(self._lost)

    def table(self, place: Place) -> "FarTable | None":
        """For one connection. None while its owner is out of reach."""
        if place.owner and self.peers.is_linked(place.owner):
            return FarTable(self, place.match, place.owner, next(self._numbers))
        return None

    def _post(self, _owner: str, visits: list[int], text: str, inputs: list[list[Any]] | None) -> None:
        envelope = Envelope.of_text(text, inputs)
        for visit in visits:
            if visit in self.away:
                self.away[visit][1].post(envelope)

    def _dismissed(self, _owner: str, visit: int, ended: bool) -> None:
        if visit in self.away:
            self.away.pop(visit)[1].dismissed(ended)

    def _lost(self, node: str) -> None:
        for visit in [visit for visit, (owner, _) in self.away.items() if owner == node]:
            self._dismissed(node, visit, ended=False)


class FarTable:
    def __init__(self, relay: Relay, match_id: int, owner: str, visit: int) -> None:
        self.id, self._relay, self._owner, self._visit = match_id, relay, owner, visit

    def join(self, connection: Connection) -> None:
        self._relay.away[self._visit] = self._owner, connection
        traits = connection.user_id, connection.pace_ms, connection.only_game, connection.follows_moves
        self._send("join", self.id, *traits)

    def leave(self, _connection: Connection) -> None:
        self._relay.away.pop(self._visit, None)
        self._send("leave")

    def act(self, _connection: Connection, step: int, action: Any) -> None:
        self._send_action("act", step, action)

    def set_fallback(self, _connection: Connection, step: int, action: Any) -> None:
        self._send_action("set_fallback", step, action)

    def set_silent(self, _connection: Connection, silent: bool) -> None:
        self._send("set_silent", silent)

    def resign(self, _connection: Connection) -> None:
        self._send("resign")

    def pause(self, _connection: Connection, paused: bool) -> None:
        self._send("pause", paused)

    def stop(self, _connection: Connection) -> None:
        self._send("stop")

    def _send_action(self, kind: str, step: int, action: Any) -> None:
        try:
            self._relay.peers.send(self._owner, kind, self._visit, step, orjson.Fragment(orjson.dumps(action)))
        except orjson.JSONEncodeError:
            raise RefusedError(Reason.ILLEGAL_ACTION, detail="it holds too large a number") from None

    def _send(self, kind: str, *fields: Any) -> None:
        self._relay.peers.send(self._owner, kind, self._visit, *fields)
