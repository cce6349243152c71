"""Tells watchers that a room or a chat has changed. They then fetch it, so a word that is lost costs nothing more."""

from collections.abc import Collection
from typing import NamedTuple

from backend.features.chat.schemas import Changed
from backend.infra.cluster.peers import Peers
from backend.live.connection import Connection
from backend.live.messages import Envelope


class ChannelChanged(NamedTuple):
    """Tells every backend that a channel has changed."""

    channel: str


class ChannelNotifier:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._followers: dict[str, set[Connection]] = {}
        self._followed: dict[Connection, set[str]] = {}
        peers.handle(ChannelChanged, lambda _node, message: self._tell(message.channel))
        peers.on_link.append(self._tell_all)

    def follow(self, connection: Connection, channels: Collection[str]) -> None:
        """In place of those before. Each new one is reported at once, so that a fetch cannot come too early."""
        before = self._followed.pop(connection, set())
        for channel in before.difference(channels):
            self._followers[channel].discard(connection)
            if not self._followers[channel]:
                del self._followers[channel]
        if channels:
            self._followed[connection] = set(channels)
        for channel in set(channels) - before:
            self._followers.setdefault(channel, set()).add(connection)
            connection.send(Changed(type="changed", channel=channel))

    def changed(self, channel: str) -> None:
        self._peers.send_to_all(ChannelChanged(channel))

    def _tell(self, channel: str) -> None:
        envelope = Envelope(Changed(type="changed", channel=channel))
        for connection in self._followers.get(channel, ()):
            connection.post(envelope)

    def _tell_all(self, _node: str) -> None:
        for channel in self._followers:
            self._tell(channel)
