"""The match's end of a relay: subscribers whose sockets are on other backends. `remote_match` is the other end."""

from dataclasses import dataclass
from typing import get_args

from backend.infra.cluster.peers import Peers
from backend.infra.errors import RefusedError
from backend.live.match import LiveMatch
from backend.live.match_registry import MatchRegistry
from backend.live.messages import EncodedMessage, Error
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


@dataclass(slots=True, eq=False)
class RemoteSubscriber:
    """Stands in a match for one connection on another backend."""

    registry: "RemoteSubscribers"
    node: str
    subscription: int
    match: LiveMatch
    user_id: int | None
    pace_ms: int
    only_game: str | None
    follows_moves: bool
    relayed: bool = True

    def post(self, envelope: EncodedMessage) -> None:
        self.registry.post(self, envelope)

    def detach(self, ended: bool) -> None:
        self.registry.detach(self.node, self.subscription, ended)


class RemoteSubscribers:
    """Applies other backends' commands to our matches, and sends the matches' messages back."""

    def __init__(self, peers: Peers, matches: MatchRegistry) -> None:
        self._peers, self._matches = peers, matches
        self._subscribers: dict[tuple[str, int], RemoteSubscriber] = {}
        self._last_posted: dict[str, tuple[EncodedMessage, list[int]]] = {}
        peers.handle(Subscribe, self._subscribe)
        peers.handle(Unsubscribe, self._unsubscribe)
        for kind in get_args(PlayerCommand):
            peers.handle(kind, self._apply)
        peers.on_break.append(self._on_link_broken)

    def post(self, subscriber: RemoteSubscriber, envelope: EncodedMessage) -> None:
        """Send a subscriber a message. It crosses once for each backend, however many receive it there."""
        last, subscriptions = self._last_posted.get(subscriber.node, (None, []))
        if last is envelope:  # A match posts it to all in one loop, so it has not been sent yet.
            subscriptions.append(subscriber.subscription)
            return
        subscriptions = [subscriber.subscription]
        self._last_posted[subscriber.node] = envelope, subscriptions
        inputs = list(envelope.inputs) if subscriber.follows_moves and envelope.inputs is not None else None
        self._peers.send(subscriber.node, Deliver(subscriptions, envelope.encoded.decode(), inputs))

    def detach(self, node: str, subscription: int, ended: bool) -> None:
        self._subscribers.pop((node, subscription), None)
        self._peers.send(node, Detach(subscription, ended))

    def _subscribe(self, node: str, message: Subscribe) -> None:
        if match := self._matches.find(message.match):
            subscriber = RemoteSubscriber(self, node, message.subscription, match, *message[2:])
            self._subscribers[node, message.subscription] = subscriber
            match.join(subscriber)
        else:
            self.detach(node, message.subscription, ended=False)

    def _unsubscribe(self, node: str, message: Unsubscribe) -> None:
        if subscriber := self._subscribers.pop((node, message.subscription), None):
            subscriber.match.leave(subscriber)

    def _apply(self, node: str, command: PlayerCommand) -> None:
        if not (subscriber := self._subscribers.get((node, command.subscription))):
            return
        try:
            match command:
                case RelayedAction():
                    subscriber.match.act(subscriber, command.step, command.action)
                case RelayedFallback():
                    subscriber.match.set_fallback(subscriber, command.step, command.action)
                case RelayedSilence():
                    subscriber.match.set_silent(subscriber, command.silent)
                case RelayedResignation():
                    subscriber.match.resign(subscriber)
                case RelayedPause():
                    subscriber.match.pause(subscriber, command.paused)
                case RelayedStop():
                    subscriber.match.stop(subscriber)
        except RefusedError as refusal:
            subscriber.post(EncodedMessage(Error(type="error", error=refusal.problem)))

    def _on_link_broken(self, node: str) -> None:
        self._last_posted.pop(node, None)
        for key in [key for key in self._subscribers if key[0] == node]:
            subscriber = self._subscribers.pop(key)
            subscriber.match.lose_link_to(subscriber)
