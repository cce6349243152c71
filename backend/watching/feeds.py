"""Tells watchers that a room or a chat has changed. They then fetch it, so a word that is lost costs nothing more."""

from collections.abc import Collection

from backend.cluster.peers import Peers
from backend.play.connection import Connection
from backend.play.protocol import Envelope


class Feeds:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._followers: dict[str, set[Connection]] = {}
        self._followed: dict[Connection, set[str]] = {}
        peers.handle("changed", self._tell)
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
            connection.send({"type": "changed", "channel": channel})

    def changed(self, channel: str) -> None:
        self._peers.tell_all("changed", channel)

    def _tell(self, _node: str, channel: str) -> None:
        envelope = Envelope({"type": "changed", "channel": channel})
        for connection in self._followers.get(channel, ()):
            connection.post(envelope)

    def _tell_all(self, node: str) -> None:
        for channel in self._followers:
            self._tell(node, channel)
