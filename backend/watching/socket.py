"""/api/v1/ws/watch: needs no login, and never holds a seat."""

from collections.abc import Awaitable

from fastapi import WebSocket
from pydantic import TypeAdapter

from backend.play.connection import Connection
from backend.play.protocol import Follow, Ping, Watch, WatcherHello, WatcherMessage
from backend.refusals import Reason, RefusedError
from backend.site import Site
from backend.throttle import Limit, address_of
from backend.validation import read_message

MAX_WATCHERS_BY_ADDRESS = 1000
_MESSAGES: TypeAdapter[WatcherMessage] = TypeAdapter(WatcherMessage)


class Watcher(Connection):
    def __init__(self, socket: WebSocket, site: Site) -> None:
        super().__init__(socket, site.throttle.enabled, site.ushers.adrift)
        self._site = site

    async def opened(self) -> None:
        self._site.gallery.enter(self)

    async def serve(self) -> None:
        try:
            await super().serve()
        finally:
            self._site.gallery.watchers.pop(self, None)
            self._site.feeds.follow(self, ())

    def handle(self, text: bytes) -> Awaitable[None] | None:
        match read_message(_MESSAGES, text):
            case Ping():
                self.send({"type": "pong"})
            case WatcherHello(token=token):
                return self._count_as_online(token)
            case Follow(channels=channels):
                self._site.feeds.follow(self, channels)
            case Watch(match=match_id):
                self.leave_table()
                if match_id is not None:
                    return self._site.ushers.watch(self, match_id)
        return None

    async def _count_as_online(self, token: str) -> None:
        self._site.gallery.watchers[self] = (await self._site.accounts.authenticate(token)).user.id


async def watch(socket: WebSocket, site: Site) -> None:
    open_from, address = site.gallery.open_from, address_of(socket)
    open_from[address] += 1
    try:
        await site.throttle.spend(Limit.WATCHERS_BY_ADDRESS, address)
        if site.throttle.enabled and open_from[address] > MAX_WATCHERS_BY_ADDRESS:
            raise RefusedError(Reason.TOO_FAST, seconds=60)
        await Watcher(socket, site).serve()
    except RefusedError:
        await socket.close()
    finally:
        open_from[address] -= 1
        if not open_from[address]:
            del open_from[address]
