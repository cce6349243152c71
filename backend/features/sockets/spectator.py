"""/api/v1/ws/watch: the socket for spectators and news. It needs no login, and never holds a seat."""

from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass, field

from fastapi import WebSocket
from pydantic import TypeAdapter

from backend.features.accounts.service import AccountService
from backend.features.chat.channels import ChannelNotifier
from backend.features.sockets.schemas import Follow, Watch, WatcherHello, WatcherMessage
from backend.features.watching.service import SpectatorService
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter, address_of
from backend.infra.validation import read_message
from backend.live.connection import Connection
from backend.live.messages import Ping, Pong
from backend.live.router import MatchRouter

MAX_WATCHERS_BY_ADDRESS = 1000
_MESSAGES: TypeAdapter[WatcherMessage] = TypeAdapter(WatcherMessage)


@dataclass(frozen=True, slots=True)
class SpectatorEndpoint:
    """Serves spectators' sockets, and holds what their messages call."""

    accounts: AccountService
    spectators: SpectatorService
    channels: ChannelNotifier
    router: MatchRouter
    rate_limiter: RateLimiter
    _open_by_address: Counter[str] = field(default_factory=Counter)

    async def serve(self, socket: WebSocket) -> None:
        open_by_address, address = self._open_by_address, address_of(socket)
        open_by_address[address] += 1
        try:
            await self.rate_limiter.spend(Limit.WATCHERS_BY_ADDRESS, address)
            if self.rate_limiter.enabled and open_by_address[address] > MAX_WATCHERS_BY_ADDRESS:
                raise RefusedError(Reason.TOO_FAST, seconds=60)
            await SpectatorConnection(socket, self).serve()
        except RefusedError:
            await socket.close()
        finally:
            open_by_address[address] -= 1
            if not open_by_address[address]:
                del open_by_address[address]


class SpectatorConnection(Connection):
    """One spectator's socket."""

    def __init__(self, socket: WebSocket, endpoint: SpectatorEndpoint) -> None:
        super().__init__(socket, endpoint.rate_limiter.enabled, endpoint.router.unrouted)
        self._endpoint = endpoint

    async def opened(self) -> None:
        self._endpoint.spectators.enter(self)

    async def serve(self) -> None:
        try:
            await super().serve()
        finally:
            self._endpoint.spectators.watchers.pop(self, None)
            self._endpoint.channels.follow(self, ())

    def handle(self, text: bytes) -> Awaitable[None] | None:
        match read_message(_MESSAGES, text):
            case Ping():
                self.send(Pong(type="pong"))
            case WatcherHello(token=token):
                return self._count_as_online(token)
            case Follow(channels=channels):
                self._endpoint.channels.follow(self, channels)
            case Watch(match=match_id):
                self.leave_match()
                if match_id is not None:
                    return self._endpoint.router.add_spectator(self, match_id)
        return None

    async def _count_as_online(self, token: str) -> None:
        self._endpoint.spectators.watchers[self] = (await self._endpoint.accounts.authenticate(token)).user.id
