"""The players connected to this backend. Of a user's connections, on any backend, only the newest stays."""

from collections.abc import Collection, Mapping

from backend.cluster.peers import Peers
from backend.play.connection import Connection
from backend.play.protocol import Close
from backend.refusals import Reason, RefusedError


class Door:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._connections: dict[int, Connection] = {}
        peers.handle("entered", self._entered_elsewhere)
        peers.handle("client", self._client_of)
        peers.handle("connected", self._connected_here)
        peers.on_link.append(self._introduce_everyone)

    @property
    def connections(self) -> Mapping[int, Connection]:
        """By user."""
        return self._connections

    def enter(self, connection: Connection) -> None:
        user_id = connection.login.user.id
        if older := self._connections.get(user_id):
            self._show_out(older, Close.REPLACED, Reason.REPLACED)
        connection.user_id, connection.stamp = user_id, self._peers.stamp()
        self._connections[user_id] = connection
        self._peers.tell_others("entered", [(user_id, connection.stamp)])

    def leave(self, connection: Connection) -> None:
        if connection.user_id and self._connections.get(connection.user_id) is connection:
            del self._connections[connection.user_id]

    async def held_by_another(self, user_id: int, client: str) -> bool:
        holders = [*await self._peers.ask_others("client", user_id), self._client_of(self._peers.node, user_id)]
        return any(holder not in (None, client) for holder in holders)

    async def connected(self, user_ids: Collection[int], game: str) -> set[int]:
        """Returns those of the users who have a connection, on any backend, that can play this game."""
        here = set(self._connected_here(self._peers.node, user_ids, game))
        missing = [user_id for user_id in user_ids if user_id not in here]
        return here.union(*await self._peers.ask_others("connected", missing, game)) if missing else here

    def end_logins(self, user_id: int, login_ids: Collection[str]) -> None:
        connection = self._connections.get(user_id)
        if connection and connection.login.id in login_ids:
            self._show_out(connection, Close.NOT_LOGGED_IN, Reason.NOT_LOGGED_IN)

    def _show_out(self, connection: Connection, code: Close, reason: Reason) -> None:
        self.leave(connection)
        connection.leave_table()
        connection.close(code, RefusedError(reason))

    def _client_of(self, _node: str, user_id: int) -> str | None:
        return self._connections[user_id].client if user_id in self._connections else None

    def _connected_here(self, _node: str, user_ids: Collection[int], game: str) -> list[int]:
        return [
            user_id
            for user_id in user_ids
            if (here := self._connections.get(user_id)) and not here.closing and here.only_game in (None, game)
        ]

    def _introduce_everyone(self, node: str) -> None:
        self._peers.send(node, "entered", [(user_id, each.stamp) for user_id, each in self._connections.items()])

    def _entered_elsewhere(self, node: str, entries: list[tuple[int, int]]) -> None:
        for user_id, stamp in entries:
            if (here := self._connections.get(user_id)) and (here.stamp, self._peers.node) < (stamp, node):
                self._show_out(here, Close.REPLACED, Reason.REPLACED)
