"""Spectators' sockets, and the news that they are sent."""

import heapq
from collections.abc import Mapping
from typing import Any, NamedTuple

from backend.features.watching.schemas import LISTED, Activity, LadderChanged, MatchInPlay
from backend.infra.cluster.bus import MessageBus
from backend.infra.cluster.peers import Peers
from backend.live.connection import Connection
from backend.live.connection_registry import ConnectionRegistry
from backend.live.match_registry import MatchRegistry
from backend.live.messages import EncodedMessage
from backend.live.schemas import MatchSummary, Player


class BackendNews(NamedTuple):
    """Tells the other backends, once a second, what their spectators need to know of this one."""

    matches_running: int
    newest_match: int
    changed_ladders: list[str]


class WhichMatchesAreLive(NamedTuple):
    """Asks a backend for its most interesting running matches."""

    def read_answer(self, answer: Any) -> list[MatchInPlay]:
        return [MatchInPlay(**match) for match in answer]


class SpectatorService:
    """Keeps this backend's spectator sockets, and sends them the site's news."""

    def __init__(self, matches: MatchRegistry, connections: ConnectionRegistry, peers: Peers, bus: MessageBus) -> None:
        self._matches, self._connections, self._peers, self._bus = matches, connections, peers, bus
        self.watchers: dict[Connection, int | None] = {}
        """Each spectator's connection, with the user's id if they have said hello."""
        self._last_sent: tuple[Activity, int] | None = None
        """The activity that spectators were last sent, and the id of the newest match then."""
        self._online_elsewhere = 0
        self._running_elsewhere: dict[str, tuple[int, int]] = {}
        """For each other backend: the number of its running matches, and the id of the newest."""
        self.changed_ladders: set[str] = set()
        """The games whose ladder changed on this backend since spectators were last notified."""
        self._changed_elsewhere: set[str] = set()
        peers.handle(BackendNews, self._on_news)
        peers.handle(
            WhichMatchesAreLive, lambda _node, _query: [match.model_dump(mode="json") for match in self._best_here()]
        )
        peers.on_break.append(self._on_link_broken)

    def match_ended(self, summary: MatchSummary) -> None:
        if any(player.points_change is not None for player in summary.players):
            self.changed_ladders.add(summary.game)

    def activity(self) -> Activity:
        running = len(self._matches.playing) + sum(count for count, _ in self._running_elsewhere.values())
        online = len(self._online_here()) + self._online_elsewhere
        return {"type": "activity", "players_online": online, "matches_running": running}

    async def top_matches(self) -> list[MatchInPlay]:
        elsewhere = [match for matches in await self._peers.ask_others(WhichMatchesAreLive()) for match in matches]
        matches = [*self._best_here(), *elsewhere]
        return heapq.nlargest(LISTED, matches, key=lambda match: _listing_priority(match.rated, match.players))

    def enter(self, connection: Connection) -> None:
        self.watchers[connection] = None
        # Counting takes a pass over everyone, so a newcomer gets what the others were last told.
        connection.send(self._last_sent[0] if self._last_sent else self.activity())

    async def send_news(self) -> None:
        here = self._online_here()
        together = await self._bus.count_online(self._peers.node, here, self._peers.linked)
        self._online_elsewhere = max(0, together - len(here)) if self._peers.linked else 0
        # With the newest id, since one match may have ended and another begun.
        newest, ladders = max(self._matches.playing, default=0), self.changed_ladders
        self._peers.send_to_others(BackendNews(len(self._matches.playing), newest, list(ladders)))
        news = self.activity(), max([newest, *(each for _, each in self._running_elsewhere.values())])
        if news != self._last_sent:
            self._last_sent = news
            self.send_to_spectators(news[0])
        for game in ladders | self._changed_elsewhere:
            self.send_to_spectators(LadderChanged(type="ladder", game=game))
        ladders.clear()
        self._changed_elsewhere.clear()

    def send_to_spectators(self, message: Mapping[str, object]) -> None:
        envelope = EncodedMessage(message)
        for connection in self.watchers:
            connection.post(envelope)

    def send_to_everyone(self, message: Mapping[str, object]) -> None:
        envelope = EncodedMessage(message)
        for connection in (*self.watchers, *self._connections.by_user.values()):
            connection.post(envelope)

    def _online_here(self) -> set[int]:
        return {*self._connections.by_user, *filter(None, self.watchers.values())}

    def _best_here(self) -> list[MatchInPlay]:
        public = (match.data for match in self._matches.playing.values() if match.data.origin.policy.listed)
        return [
            MatchInPlay(id=data.id, game=data.game.name, rated=data.rated, step=len(data.inputs), players=data.players)
            for data in heapq.nlargest(LISTED, public, key=lambda data: _listing_priority(data.rated, data.players))
        ]

    def _on_news(self, node: str, news: BackendNews) -> None:
        self._running_elsewhere[node] = news.matches_running, news.newest_match
        self._changed_elsewhere.update(news.changed_ladders)

    def _on_link_broken(self, node: str) -> None:
        self._running_elsewhere.pop(node, None)


def _listing_priority(rated: bool, players: list[Player]) -> tuple[Any, ...]:
    return rated, sum(player.points or 0 for player in players)
