"""Leads each connection to its match, on whichever backend that is, and again when it moves."""

from collections.abc import Collection

from backend.cluster.peers import Peers
from backend.database import Database
from backend.play.connection import Connection
from backend.play.door import Door
from backend.play.hall import Hall
from backend.play.protocol import Close
from backend.play.relay import Relay
from backend.play.retries import is_temporary
from backend.play.store import Place, places_of_matches, places_of_users
from backend.records.archive import summaries
from backend.refusals import Reason, RefusedError

_AT_ONCE = 1000


class Ushers:
    def __init__(self, database: Database, peers: Peers, door: Door, hall: Hall) -> None:
        self._database, self._peers, self._door, self._hall = database, peers, door, hall
        self._relay = Relay(peers)
        self.adrift: set[Connection] = set()
        """Those who have lost their match, or may have missed the news of one."""
        peers.handle("seated", self._seated)
        peers.on_link.append(lambda _node: self.adrift.update(door.connections.values()))

    async def receive(self, connection: Connection) -> None:
        """Welcomes a player who has logged in."""
        user = connection.login.user
        place = (await places_of_users(self._database, [user.id])).get(user.id)
        if connection.closing:
            return
        if place and place.owner == self._peers.node and not self._hall.find(place.match):
            place = None  # It has ended since, or is about to be announced.
        self._door.enter(connection)
        connection.send({"type": "welcome", "user": user, "match": place.match if place else None})
        if place:
            self._lead(connection, place)
        else:
            self.adrift.add(connection)  # A match may have begun while we looked.

    async def watch(self, connection: Connection, match_id: int) -> None:
        if match := self._hall.playing.get(match_id):
            self._lead(connection, Place(match_id, self._peers.node, match.row.epoch))
            return
        place = (await places_of_matches(self._database, [match_id])).get(match_id)
        if place and match_id != connection.last_ended:
            self._lead(connection, place)
        else:
            raise RefusedError(Reason.MATCH_OVER, "match")

    async def gather_strays(self) -> None:
        strays = [each for each in self.adrift if not each.table and not each.closing]
        self.adrift.clear()
        try:
            for start in range(0, len(strays), _AT_ONCE):
                await self.look_for_matches(strays[start : start + _AT_ONCE])
        except Exception as error:
            if is_temporary(error):
                self.adrift.update(strays)
            else:  # Looking again would fail again, and hold up everyone who is looked for with them.
                for each in strays:
                    if each.awaited and not each.table:
                        each.close(Close.TRY_AGAIN)
            raise

    async def look_for_matches(self, strays: Collection[Connection]) -> None:
        awaited = {each: each.awaited for each in strays if each.awaited}
        others = {each: each.user_id for each in strays if not each.awaited and each.user_id}
        by_user = await places_of_users(self._database, list(others.values()))
        by_match = await places_of_matches(self._database, list(awaited.values()))
        ended = {}
        if over := [match_id for match_id in awaited.values() if match_id not in by_match]:
            async with self._database.read() as connection:
                ended = {summary.id: summary for summary in await summaries(connection, over)}
        for each, user_id in others.items():
            if user_id in by_user and not each.awaited:
                self._lead(each, by_user[user_id])
        for each, match_id in awaited.items():
            if each.table or each.awaited != match_id:
                continue
            if match_id in by_match:
                self._lead(each, by_match[match_id])
            else:
                if match_id in ended:
                    each.send({"type": "end", "match": ended[match_id]})
                each.dismissed(ended=True)

    def _seated(self, owner: str, match_id: int, epoch: int, user_ids: list[int]) -> None:
        for user_id in user_ids:
            if connection := self._door.connections.get(user_id):
                self._lead(connection, Place(match_id, owner, epoch))

    def _lead(self, connection: Connection, place: Place) -> None:
        seen = connection.epoch if connection.awaited == place.match else None
        if connection.closing or place.match == connection.last_ended:
            return
        if seen is not None and (place.epoch < seen or (connection.table and place.epoch == seen)):
            return
        connection.leave_table()
        if connection.follows_moves and seen is not None and place.epoch > seen:
            connection.close(Close.TRY_AGAIN)  # The new owner may start from an earlier step.
            return
        table = self._hall.find(place.match) if place.owner == self._peers.node else self._relay.table(place)
        connection.table, connection.awaited, connection.epoch = table, place.match, place.epoch if table else seen
        if table:
            table.join(connection)
        else:
            self.adrift.add(connection)
