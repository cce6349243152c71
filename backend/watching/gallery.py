"""The watchers, and the news that they are sent."""

from collections import Counter

from backend.play.connection import Connection
from backend.play.hall import Hall
from backend.play.protocol import Activity, Envelope, ServerMessage


class Gallery:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self.watchers: dict[Connection, int | None] = {}
        """With the user, for those who said hello."""
        self.open_from: Counter[str] = Counter()
        """How many watchers each address has."""
        self._told: tuple[Activity, int] | None = None

    def activity(self) -> Activity:
        online = {*self._hall.connections, *self.watchers.values()} - {None}
        return {"type": "activity", "players_online": len(online), "matches_running": len(self._hall.playing)}

    def enter(self, connection: Connection) -> None:
        self.watchers[connection] = None
        # Counting takes a pass over everyone, so a newcomer gets what the others were last told.
        connection.send(self._told[0] if self._told else self.activity())

    async def tell_news(self) -> None:
        # With the newest id, since one match may have ended and another begun.
        news = self.activity(), max(self._hall.playing, default=0)
        if news != self._told:
            self._told = news
            self.tell_watchers(news[0])
        while self._hall.changed_ladders:
            self.tell_watchers({"type": "ladder", "game": self._hall.changed_ladders.pop()})

    def tell_watchers(self, message: ServerMessage) -> None:
        envelope = Envelope(message)
        for connection in self.watchers:
            connection.post(envelope)

    def tell_everyone(self, message: ServerMessage) -> None:
        envelope = Envelope(message)
        for connection in (*self.watchers, *self._hall.connections.values()):
            connection.post(envelope)
