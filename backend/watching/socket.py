"""/api/v1/ws/watch: needs no login, and never holds a seat."""

from fastapi import WebSocket
from pydantic import TypeAdapter

from backend.play.connection import Connection
from backend.play.match import LiveMatch
from backend.play.protocol import Ping, Watch, WatcherHello, WatcherMessage
from backend.refusals import Reason, RefusedError
from backend.site import Site
from backend.validation import read_message

_MESSAGES: TypeAdapter[WatcherMessage] = TypeAdapter(WatcherMessage)


class Watcher(Connection):
    def __init__(self, socket: WebSocket, site: Site) -> None:
        super().__init__(socket, site.throttle.enabled)
        self._site = site
        self._match: LiveMatch | None = None

    async def serve(self) -> None:
        self._site.gallery.enter(self)
        try:
            await super().serve()
        finally:
            del self._site.gallery.watchers[self]
            self._look_away()

    async def handle(self, text: str | bytes) -> None:
        match read_message(_MESSAGES, text):
            case Ping():
                self.send({"type": "pong"})
            case WatcherHello(token=token):
                self._site.gallery.watchers[self] = (await self._site.accounts.authenticate(token)).user.id
            case Watch(match=match_id):
                self._look_away()
                if match_id is not None:
                    self._match = self._site.hall.playing.get(match_id)
                    if not self._match:
                        raise RefusedError(Reason.MATCH_OVER, "match")
                    self._match.watch(self)

    def _look_away(self) -> None:
        if self._match:
            self._match.audience.pop(self, None)
            self._match = None
