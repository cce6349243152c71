"""Attaches connections to their matches."""

from collections.abc import Collection

from backend.infra.cluster.peers import Peers
from backend.infra.db.errors import is_temporary
from backend.infra.errors import Reason, RefusedError
from backend.live.connection import Connection
from backend.live.connection_registry import ConnectionRegistry, user_topic
from backend.live.interfaces import MatchStore
from backend.live.match_registry import MatchRegistry, MatchStarted
from backend.live.messages import Close, End, Welcome
from backend.live.models import MatchLocation
from backend.live.relay.remote_match import RemoteMatches

_BATCH = 1000


class MatchRouter:
    """Attaches each connection to its match, on whichever backend that is, and again when the match moves."""

    def __init__(
        self, store: MatchStore, peers: Peers, connections: ConnectionRegistry, matches: MatchRegistry
    ) -> None:
        self._store, self._peers, self.connections, self._matches = store, peers, connections, matches
        self._remote = RemoteMatches(peers)
        self.unrouted: set[Connection] = set()
        """The connections that have lost their match, or may have missed the start of one."""
        peers.handle(MatchStarted, self._on_match_started, lambda started: map(user_topic, started.user_ids))
        peers.on_link.append(lambda _node: self.unrouted.update(connections.by_user.values()))

    async def add_player(self, connection: Connection) -> None:
        """Register and welcome a player who has logged in, and attach them to their match if they have one."""
        user = connection.login.user
        async with self.connections.expecting(user.id):
            location = (await self._store.locate_users([user.id])).get(user.id)
            # A client that gave up waiting may be back on another socket, which this one would close for good.
            if connection.closing or connection.abandoned:
                return
            self.connections.add(connection)
        if location and self._is_not_in_play(location):
            location = None
        connection.send(Welcome(type="welcome", user=user, match=location.match if location else None))
        if location:
            self._attach(connection, location)
        else:
            self.unrouted.add(connection)  # A match may have begun while we looked.

    async def add_spectator(self, connection: Connection, match_id: int) -> None:
        if match := self._matches.playing.get(match_id):
            self._attach(connection, MatchLocation(match_id, self._peers.node, match.data.epoch))
            return
        location = (await self._store.locate_matches([match_id])).get(match_id)
        if location and match_id != connection.last_ended:
            self._attach(connection, location)
        else:
            raise RefusedError(Reason.MATCH_OVER, "match")

    async def route_unrouted(self) -> None:
        connections = [each for each in self.unrouted if not each.match and not each.closing]
        self.unrouted.clear()
        try:
            for start in range(0, len(connections), _BATCH):
                await self.route(connections[start : start + _BATCH])
        except Exception as error:
            if is_temporary(error):
                self.unrouted.update(connections)
            else:  # Trying again would fail again, and hold up everyone in the same batch.
                for each in connections:
                    if each.match_id and not each.match:
                        each.close(Close.TRY_AGAIN)
            raise

    async def route(self, connections: Collection[Connection]) -> None:
        """Look up these connections' matches and attach them, or send the result of one that has ended."""
        following = {each: each.match_id for each in connections if each.match_id}
        others = {each: each.user_id for each in connections if not each.match_id and each.user_id}
        by_user = await self._store.locate_users(list(others.values()))
        by_match = await self._store.locate_matches(list(following.values()))
        over = [match_id for match_id in following.values() if match_id not in by_match]
        ended = {summary.id: summary for summary in await self._store.summaries(over)} if over else {}
        for each, user_id in others.items():
            if user_id in by_user and not each.match_id and not self._is_not_in_play(by_user[user_id]):
                self._attach(each, by_user[user_id])
        for each, match_id in following.items():
            if each.match or each.match_id != match_id:
                continue
            if match_id in by_match:
                self._attach(each, by_match[match_id])
            else:
                if match_id in ended:
                    each.send(End(type="end", match=ended[match_id]))
                each.detach(ended=True)

    def _is_not_in_play(self, location: MatchLocation) -> bool:
        """Return whether a match of this backend has ended or not started. A start attaches its players itself."""
        return location.owner == self._peers.node and not self._matches.has(location.match)

    def _on_match_started(self, owner: str, started: MatchStarted) -> None:
        for user_id in started.user_ids:
            if connection := self.connections.by_user.get(user_id):
                self._attach(connection, MatchLocation(started.match, owner, started.epoch))

    def _attach(self, connection: Connection, location: MatchLocation) -> None:
        seen = connection.epoch if connection.match_id == location.match else None
        if connection.closing or location.match == connection.last_ended:
            return
        if seen is not None and (location.epoch < seen or (connection.match and location.epoch == seen)):
            return
        connection.leave_match()
        if connection.follows_moves and seen is not None and location.epoch > seen:
            connection.close(Close.TRY_AGAIN)  # The new owner may start from an earlier step.
            return
        local = location.owner == self._peers.node
        match = self._matches.find(location.match) if local else self._remote.open(location)
        connection.match, connection.match_id, connection.epoch = (
            match,
            location.match,
            location.epoch if match else seen,
        )
        if not match:
            self.unrouted.add(connection)
            return
        match.join(connection)
        if connection.silent:
            match.set_silent(connection, True)
