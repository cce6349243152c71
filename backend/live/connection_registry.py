"""The players who are connected to this backend."""

import asyncio
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from backend.infra.cluster.peers import Peers
from backend.infra.errors import Reason, RefusedError
from backend.live.connection import Connection
from backend.live.messages import Close


class UsersConnected(NamedTuple):
    """Tells other backends of players' connections, so that they close older ones."""

    stamps: list[tuple[int, int]]
    """Each user's id, and when their connection was registered."""


@dataclass(frozen=True, slots=True)
class Holder:
    """The client that holds a user's connection."""

    client: str
    remote: bool


class WhichClient(NamedTuple):
    """Asks which client, if any, holds a user's connection."""

    user_id: int

    def read_answer(self, answer: Any) -> Holder:
        return Holder(**answer)


class CanPlay(NamedTuple):
    """Asks whether a user has a connection that can play a game."""

    user_id: int
    game: str

    def read_answer(self, answer: Any) -> bool:
        return bool(answer)


def user_topic(user_id: int) -> str:
    """Return the topic that reaches the backends to which a user is connected."""
    return f"user:{user_id}"


class ConnectionRegistry:
    """Keeps one connection for each user: the newest, on whichever backend that is."""

    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._by_user: dict[int, Connection] = {}
        peers.handle(UsersConnected, self._close_older, lambda message: map(user_topic, dict(message.stamps)))
        peers.handle(WhichClient, lambda _node, query: self._holder_of(query.user_id), _topics_of_query)
        peers.handle(CanPlay, lambda _node, query: self._can_play_here(*query), _topics_of_query)
        peers.on_link.append(self._report_all_to)

    @property
    def by_user(self) -> Mapping[int, Connection]:
        return self._by_user

    @asynccontextmanager
    async def expecting(self, user_id: int) -> AsyncIterator[None]:
        """Wait until other backends' messages about a user reach this one. Add the user's connection inside."""
        unconfirmed = self._peers.subscribe(user_topic(user_id))
        try:
            if unconfirmed:
                await asyncio.shield(unconfirmed)
            yield
        finally:
            self._peers.unsubscribe(user_topic(user_id))

    def add(self, connection: Connection) -> None:
        """Register a connection that has logged in, and close its user's older one."""
        user_id = connection.login.user.id
        self._peers.subscribe(user_topic(user_id))
        if older := self._by_user.get(user_id):
            self._close(older, Close.REPLACED, Reason.REPLACED)
        connection.user_id, connection.stamp = user_id, self._peers.stamp()
        self._by_user[user_id] = connection
        self._peers.send_to_others(UsersConnected([(user_id, connection.stamp)]))

    def remove(self, connection: Connection) -> None:
        if connection.user_id and self._by_user.get(connection.user_id) is connection:
            del self._by_user[connection.user_id]
            self._peers.unsubscribe(user_topic(connection.user_id))

    async def holders(self, user_id: int) -> list[Holder]:
        """Return the clients through which the user is connected on any backend."""
        holders = [*await self._peers.ask_others(WhichClient(user_id)), self._holder_of(user_id)]
        return [holder for holder in holders if holder]

    async def connected(self, user_ids: Collection[int], game: str) -> set[int]:
        """Return those of the users who have a connection, on any backend, that can play this game."""
        here = {user_id for user_id in user_ids if self._can_play_here(user_id, game)}
        missing = [user_id for user_id in user_ids if user_id not in here]
        answers = await asyncio.gather(*(self._peers.ask_others(CanPlay(user_id, game)) for user_id in missing))
        return here.union(user_id for user_id, each in zip(missing, answers, strict=True) if any(each))

    def close_logins(self, user_id: int, login_ids: Collection[str]) -> None:
        """Close the user's connection if it belongs to one of these logins, which have ended."""
        connection = self._by_user.get(user_id)
        if connection and connection.login.id in login_ids:
            self._close(connection, Close.NOT_LOGGED_IN, Reason.NOT_LOGGED_IN)

    def _close(self, connection: Connection, code: Close, reason: Reason) -> None:
        self.remove(connection)
        connection.leave_match()
        connection.close(code, RefusedError(reason))

    def _holder_of(self, user_id: int) -> Holder | None:
        return Holder(here.client, here.remote) if (here := self._by_user.get(user_id)) else None

    def _can_play_here(self, user_id: int, game: str) -> bool:
        here = self._by_user.get(user_id)
        return here is not None and not here.closing and here.only_game in (None, game)

    def _report_all_to(self, node: str) -> None:
        self._peers.send(node, UsersConnected([(user_id, each.stamp) for user_id, each in self._by_user.items()]))

    def _close_older(self, node: str, message: UsersConnected) -> None:
        for user_id, stamp in message.stamps:
            if not (here := self._by_user.get(user_id)):
                continue
            if (here.stamp, self._peers.node) < (stamp, node):
                self._close(here, Close.REPLACED, Reason.REPLACED)
            else:  # It may have subscribed only after ours was announced.
                self._peers.send(node, UsersConnected([(user_id, here.stamp)]))


def _topics_of_query(query: WhichClient | CanPlay) -> list[str]:
    return [user_topic(query.user_id)]
