"""The socket's end of a relay: matches that other backends own. `remote_subscribers` is the other end."""

import itertools
from typing import Any

import orjson

from backend.infra.cluster.peers import Peers
from backend.infra.errors import Reason, RefusedError
from backend.live.connection import Connection
from backend.live.messages import EncodedMessage
from backend.live.models import MatchLocation
from backend.live.relay.messages import (
    Deliver,
    Detach,
    PlayerCommand,
    RelayedAction,
    RelayedFallback,
    RelayedPause,
    RelayedResignation,
    RelayedSilence,
    RelayedStop,
    Subscribe,
    Unsubscribe,
)


class RemoteMatches:
    """Opens handles on other backends' matches, and passes what those send to our connections."""

    def __init__(self, peers: Peers) -> None:
        self.peers = peers
        self.subscriptions: dict[int, tuple[str, Connection]] = {}
        """For each subscription: the backend that owns the match, and our connection."""
        self._numbers = itertools.count()
        peers.handle(Deliver, self._deliver)
        peers.handle(Detach, self._detach)
        peers.on_break.append(self._on_link_broken)

    def open(self, location: MatchLocation) -> "RemoteMatch | None":
        """Return a handle for one connection, or None while there is no link to the match's owner."""
        if location.owner and self.peers.is_linked(location.owner):
            return RemoteMatch(self, location.match, location.owner, next(self._numbers))
        return None

    def _deliver(self, _owner: str, message: Deliver) -> None:
        envelope = EncodedMessage(message.text.encode(), message.inputs)
        for subscription in message.subscriptions:
            if subscription in self.subscriptions:
                self.subscriptions[subscription][1].post(envelope)

    def _detach(self, _owner: str, message: Detach) -> None:
        if message.subscription in self.subscriptions:
            self.subscriptions.pop(message.subscription)[1].detach(message.ended)

    def _on_link_broken(self, node: str) -> None:
        for subscription in [number for number, (owner, _) in self.subscriptions.items() if owner == node]:
            self._detach(node, Detach(subscription, ended=False))


class RemoteMatch:
    """One connection's handle on another backend's match. It forwards each call there."""

    def __init__(self, remote: RemoteMatches, match_id: int, owner: str, subscription: int) -> None:
        self.id, self._remote, self._owner, self._subscription = match_id, remote, owner, subscription

    def join(self, connection: Connection) -> None:
        self._remote.subscriptions[self._subscription] = self._owner, connection
        traits = connection.user_id, connection.pace_ms, connection.only_game, connection.follows_moves
        self._send(Subscribe(self._subscription, self.id, *traits))

    def leave(self, _connection: Connection) -> None:
        self._remote.subscriptions.pop(self._subscription, None)
        self._send(Unsubscribe(self._subscription))

    def act(self, _connection: Connection, step: int, action: Any) -> None:
        self._send(RelayedAction(self._subscription, step, _encoded(action)))

    def set_fallback(self, _connection: Connection, step: int, action: Any) -> None:
        self._send(RelayedFallback(self._subscription, step, _encoded(action)))

    def set_silent(self, _connection: Connection, silent: bool) -> None:
        self._send(RelayedSilence(self._subscription, silent))

    def resign(self, _connection: Connection) -> None:
        self._send(RelayedResignation(self._subscription))

    def pause(self, _connection: Connection, paused: bool) -> None:
        self._send(RelayedPause(self._subscription, paused))

    def stop(self, _connection: Connection) -> None:
        self._send(RelayedStop(self._subscription))

    def _send(self, message: Subscribe | Unsubscribe | PlayerCommand) -> None:
        self._remote.peers.send(self._owner, message)


def _encoded(action: Any) -> orjson.Fragment:
    """Encode an action now, because one that fails later would break the link for everyone."""
    try:
        return orjson.Fragment(orjson.dumps(action))
    except orjson.JSONEncodeError:
        raise RefusedError(
            Reason.ILLEGAL_ACTION, detail="it holds too large a number", detail_zh="其中的数字过大"
        ) from None
