"""/api/v1/ws: the socket through which a user queues and plays."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass

from fastapi import WebSocket
from pydantic import TypeAdapter

from backend.features.accounts.service import AccountService
from backend.features.lobby.queue import MatchQueue
from backend.features.lobby.schemas import JoinQueue, LeaveQueue, Practice, TestRun
from backend.features.lobby.service import LobbyService
from backend.features.lobby.testrun_queue import TestRunQueue
from backend.features.sockets.schemas import ClientMessage
from backend.infra.errors import Reason, RefusedError
from backend.infra.games import get_game
from backend.infra.validation import read_message
from backend.live.connection import Connection
from backend.live.connection_registry import ConnectionRegistry
from backend.live.messages import Act, Close, Fallback, Hello, Pause, Ping, Pong, Resign, Stop
from backend.live.ping_monitor import PingMonitor
from backend.live.router import MatchRouter

HELLO_SECONDS = 10
_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


@dataclass(frozen=True, slots=True)
class PlayerEndpoint:
    """Serves players' sockets, and holds what their messages call."""

    accounts: AccountService
    lobby: LobbyService
    queue: MatchQueue
    test_runs: TestRunQueue
    connections: ConnectionRegistry
    router: MatchRouter
    rate_limited: bool

    async def serve(self, socket: WebSocket) -> None:
        await PlayerConnection(socket, self).serve()


class PlayerConnection(Connection):
    """One player's socket. It reads each message, and calls the match, the queue or the lobby."""

    def __init__(self, socket: WebSocket, endpoint: PlayerEndpoint) -> None:
        super().__init__(socket, endpoint.rate_limited, endpoint.router.unrouted)
        self._endpoint, self._said_hello = endpoint, False
        self._ping_monitor: PingMonitor | None = None

    async def serve(self) -> None:
        hello_due = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._on_hello_timeout)
        try:
            await super().serve()
        finally:
            hello_due.cancel()
            if self._ping_monitor:
                self._ping_monitor.stop()
            self._endpoint.test_runs.cancel(self)
            self._endpoint.connections.remove(self)

    def handle(self, text: bytes) -> Awaitable[None] | None:
        message = read_message(_MESSAGES, text)
        if (message.type == "hello") == bool(self.user_id):
            raise RefusedError(Reason.HELLO_FIRST)
        match message:
            case Act():
                self.match_with_id(message.match).act(self, message.step, message.action)
            case Ping():
                self.send(Pong(type="pong"))
                if self._ping_monitor:
                    self._ping_monitor.pinged()
            case JoinQueue():
                self._endpoint.test_runs.cancel(self)
                return self._endpoint.queue.join(self, get_game(message.game), message.bot_id)
            case LeaveQueue():
                self._endpoint.test_runs.cancel(self)
                return self._endpoint.queue.leave(self)
            case Practice():
                self._endpoint.test_runs.cancel(self)
                return self._endpoint.lobby.practise(self, message)
            case TestRun():
                return self._endpoint.test_runs.request(self, message)
            case Fallback():
                self.match_with_id(message.match).set_fallback(self, message.step, message.action)
            case Resign():
                self.match_with_id(message.match).resign(self)
            case Pause():
                self.match_with_id(message.match).pause(self, message.paused)
            case Stop():
                self.match_with_id(message.match).stop(self)
            case Hello():
                return self._handle_hello(message)
        return None

    async def _handle_hello(self, hello: Hello) -> None:
        self._said_hello = True
        try:
            self.login = await self._endpoint.accounts.authenticate(hello.token)
        except RefusedError as refusal:
            self.close(Close.NOT_LOGGED_IN, refusal)
            return
        self.client, self.remote = hello.client, hello.remote
        if await self._must_yield(hello):
            self.close(Close.REPLACED, RefusedError(Reason.REPLACED))
        else:
            await self._endpoint.router.add_player(self)
            if hello.ping_ms:
                self._ping_monitor = PingMonitor(hello.ping_ms, self._set_silent)

    async def _must_yield(self, hello: Hello) -> bool:
        """Whether another client of this user keeps the seat.

        A laptop that wakes up must not take it from the phone that its user went on with. A remote bot that comes
        back does take it from a tab, which was opened meanwhile only to watch.
        """
        if not (hello.returning or hello.yields_to_remote):
            return False
        holders = await self._endpoint.connections.holders(self.login.user.id)
        if hello.returning:
            holders = [holder for holder in holders if holder.client != self.client]
        return any(holder.remote or (hello.returning and not hello.remote) for holder in holders)

    def _set_silent(self, silent: bool) -> None:
        self.silent = silent
        if self.match:
            self.match.set_silent(self, silent)

    def _on_hello_timeout(self) -> None:
        if not self._said_hello:
            self.close(Close.NOT_LOGGED_IN, RefusedError(Reason.HELLO_FIRST))
        elif not self.user_id:  # The fault is ours, and 4401 would log the user out.
            self.close(Close.TRY_AGAIN)
