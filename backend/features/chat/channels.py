"""Tells sockets that a room or a chat has changed. Their clients then fetch it, so a lost message loses no data."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from backend.features.chat.schemas import Changed
from backend.infra.cluster.peers import Peers
from backend.live.connection import Connection
from backend.live.messages import EncodedMessage


class ChannelChanged(NamedTuple):
    """Tells the backends on which a channel is followed that it has changed."""

    channel: str


class ChannelNotifier:
    """Keeps which sockets follow which channels, and notifies them of a change made on any backend."""

    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._followers: dict[str, set[Connection]] = {}
        self._followed: dict[Connection, set[str]] = {}
        peers.handle(ChannelChanged, lambda _node, message: self._notify(message.channel), lambda each: [_topic(*each)])
        peers.on_link.append(self._notify_all)

    def follow(self, connection: Connection, channels: Collection[str]) -> None:
        """Replace the channels that a connection follows.

        Each new one is reported as changed once later changes will reach us, so that the client misses none.
        """
        before = self._followed.pop(connection, set())
        for channel in before.difference(channels):
            self._peers.unsubscribe(_topic(channel))
            self._followers[channel].discard(connection)
            if not self._followers[channel]:
                del self._followers[channel]
        if channels:
            self._followed[connection] = set(channels)
        for channel in set(channels) - before:
            self._followers.setdefault(channel, set()).add(connection)
            if unconfirmed := self._peers.subscribe(_topic(channel)):
                unconfirmed.add_done_callback(partial(_report_change, connection, channel))
            else:
                _report_change(connection, channel)

    def changed(self, channel: str) -> None:
        self._peers.send_to_all(ChannelChanged(channel))

    def _notify(self, channel: str) -> None:
        envelope = EncodedMessage(Changed(type="changed", channel=channel))
        for connection in self._followers.get(channel, ()):
            connection.post(envelope)

    def _notify_all(self, _node: str) -> None:
        for channel in self._followers:
            self._notify(channel)


def _topic(channel: str) -> str:
    return f"channel:{channel}"


def _report_change(connection: Connection, channel: str, _confirmed: object = None) -> None:
    connection.send(Changed(type="changed", channel=channel))
