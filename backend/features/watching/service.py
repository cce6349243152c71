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
    """Tells a backend, once a second, what its spectators need to know of the others.

    Each sends its own news to the oldest, which sends each the sum of the rest.
    """

    players_online: int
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
        self._online_reported = 0
        self._news: dict[str, BackendNews] = {}
        """The latest news from each backend that sends us any."""
        self.changed_ladders: set[str] = set()
        """The games whose ladder changed on this backend since spectators were last notified."""
        self._changed_elsewhere: dict[str, set[str]] = {}
        """The same for each backend that has sent us news."""
        peers.handle(BackendNews, self._on_news)
        peers.handle(
            WhichMatchesAreLive, lambda _node, _query: [match.model_dump(mode="json") for match in self._best_here()]
        )
        peers.on_break.append(self._on_link_broken)

    def match_ended(self, summary: MatchSummary) -> None:
        if any(player.points_change is not None for player in summary.players):
            self.changed_ladders.add(summary.game)

    def activity(self) -> Activity:
        running = len(self._matches.playing) + sum(news.matches_running for news in self._news.values())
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
        await self._exchange_news()
        # With the newest id, since one match may have ended and another begun.
        news = self.activity(), max([0, *self._matches.playing, *(each.newest_match for each in self._news.values())])
        if news != self._last_sent:
            self._last_sent = news
            self.send_to_spectators(news[0])
        for game in self.changed_ladders.union(*self._changed_elsewhere.values()):
            self.send_to_spectators(LadderChanged(type="ladder", game=game))
        self.changed_ladders.clear()
        self._changed_elsewhere.clear()

    def send_to_spectators(self, message: Mapping[str, object]) -> None:
        envelope = EncodedMessage(message)
        for connection in self.watchers:
            connection.post(envelope)

    def send_to_everyone(self, message: Mapping[str, object]) -> None:
        envelope = EncodedMessage(message)
        for connection in (*self.watchers, *self._connections.by_user.values()):
            connection.post(envelope)

    async def _exchange_news(self) -> None:
        node, here, oldest = self._peers.node, self._online_here(), self._oldest()
        partners = self._peers.linked if oldest == node else [oldest]
        together = await self._bus.count_online(node, here, partners if oldest == node else ())
        self._online_reported = len(here)
        if oldest == node:
            self._online_elsewhere = max(0, together - len(here)) if partners else 0
        self._news = {other: news for other, news in self._news.items() if other in partners}
        newest = max(self._matches.playing, default=0)
        for partner in partners:
            rest = [news for other, news in self._news.items() if other != partner]
            ladders = [games for other, games in self._changed_elsewhere.items() if other != partner]
            summed = BackendNews(
                together,
                len(self._matches.playing) + sum(news.matches_running for news in rest),
                max([newest, *(news.newest_match for news in rest)]),
                list(self.changed_ladders.union(*ladders)),
            )
            self._peers.send(partner, summed)

    def _oldest(self) -> str:
        return min([self._peers.node, *self._peers.linked])

    def _online_here(self) -> set[int]:
        return {*self._connections.by_user, *filter(None, self.watchers.values())}

    def _best_here(self) -> list[MatchInPlay]:
        public = (match.data for match in self._matches.playing.values() if match.data.origin.policy.listed)
        return [
            MatchInPlay(id=data.id, game=data.game.name, rated=data.rated, step=len(data.inputs), players=data.players)
            for data in heapq.nlargest(LISTED, public, key=lambda data: _listing_priority(data.rated, data.players))
        ]

    def _on_news(self, node: str, news: BackendNews) -> None:
        self._news[node] = news
        self._changed_elsewhere.setdefault(node, set()).update(news.changed_ladders)
        if node == self._oldest():
            self._online_elsewhere = max(0, news.players_online - self._online_reported)

    def _on_link_broken(self, node: str) -> None:
        self._news.pop(node, None)


def _listing_priority(rated: bool, players: list[Player]) -> tuple[Any, ...]:
    return rated, sum(player.points or 0 for player in players)
