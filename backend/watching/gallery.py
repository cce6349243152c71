"""The watchers, and the news that they are sent."""

import heapq
from collections import Counter
from typing import Any

from pydantic import BaseModel

from backend.cluster.peers import Peers
from backend.cluster.wire import Wire
from backend.play.connection import Connection
from backend.play.door import Door
from backend.play.hall import Hall
from backend.play.protocol import Activity, Envelope, ServerMessage
from backend.records.models import PUBLIC_ORIGINS, Player

LISTED = 50


class MatchInPlay(BaseModel):
    id: int
    game: str
    rated: bool
    step: int
    players: list[Player]


class Gallery:
    def __init__(self, hall: Hall, door: Door, peers: Peers, wire: Wire) -> None:
        self._hall, self._door, self._peers, self._wire = hall, door, peers, wire
        self.watchers: dict[Connection, int | None] = {}
        """With the user, for those who said hello."""
        self.open_from: Counter[str] = Counter()
        """How many watchers each address has."""
        self._told: tuple[Activity, int] | None = None
        self._online_elsewhere = 0
        self._running_elsewhere: dict[str, tuple[int, int]] = {}
        """By backend: how many matches, and the newest."""
        self._changed_ladders: set[str] = set()
        peers.handle("news", self._hear_news)
        peers.handle("live", lambda _node: [match.model_dump(mode="json") for match in self._best_here()])
        peers.on_break.append(self._forget)

    def activity(self) -> Activity:
        running = len(self._hall.playing) + sum(count for count, _ in self._running_elsewhere.values())
        online = len(self._online_here()) + self._online_elsewhere
        return {"type": "activity", "players_online": online, "matches_running": running}

    async def best_matches(self) -> list[MatchInPlay]:
        elsewhere = [MatchInPlay(**match) for matches in await self._peers.ask_others("live") for match in matches]
        matches = [*self._best_here(), *elsewhere]
        return heapq.nlargest(LISTED, matches, key=lambda match: _interest(match.rated, match.players))

    def enter(self, connection: Connection) -> None:
        self.watchers[connection] = None
        # Counting takes a pass over everyone, so a newcomer gets what the others were last told.
        connection.send(self._told[0] if self._told else self.activity())

    async def tell_news(self) -> None:
        here = self._online_here()
        together = await self._wire.count_together(self._peers.node, here, self._peers.linked)
        self._online_elsewhere = max(0, together - len(here)) if self._peers.linked else 0
        # With the newest id, since one match may have ended and another begun.
        newest, ladders = max(self._hall.playing, default=0), self._hall.changed_ladders
        self._peers.tell_others("news", len(self._hall.playing), newest, list(ladders))
        news = self.activity(), max([newest, *(each for _, each in self._running_elsewhere.values())])
        if news != self._told:
            self._told = news
            self.tell_watchers(news[0])
        for game in ladders | self._changed_ladders:
            self.tell_watchers({"type": "ladder", "game": game})
        ladders.clear()
        self._changed_ladders.clear()

    def tell_watchers(self, message: ServerMessage) -> None:
        envelope = Envelope(message)
        for connection in self.watchers:
            connection.post(envelope)

    def tell_everyone(self, message: ServerMessage) -> None:
        envelope = Envelope(message)
        for connection in (*self.watchers, *self._door.connections.values()):
            connection.post(envelope)

    def _online_here(self) -> set[int]:
        return {*self._door.connections, *filter(None, self.watchers.values())}

    def _best_here(self) -> list[MatchInPlay]:
        public = (match.row for match in self._hall.playing.values() if match.row.origin in PUBLIC_ORIGINS)
        return [
            MatchInPlay(id=row.id, game=row.game.name, rated=row.rated, step=len(row.inputs), players=row.players)
            for row in heapq.nlargest(LISTED, public, key=lambda row: _interest(row.rated, row.players))
        ]

    def _hear_news(self, node: str, running: int, newest: int, ladders: list[str]) -> None:
        self._running_elsewhere[node] = running, newest
        self._changed_ladders.update(ladders)

    def _forget(self, node: str) -> None:
        self._running_elsewhere.pop(node, None)


def _interest(rated: bool, players: list[Player]) -> tuple[Any, ...]:
    return rated, sum(player.points or 0 for player in players)
