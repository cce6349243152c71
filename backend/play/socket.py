"""/api/v1/ws: reads our own protocol and calls the lobby and the match."""

import asyncio

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from backend.injected import TheSite
from backend.known_games import game_called
from backend.play.connection import Connection
from backend.play.protocol import Act, ClientMessage, Close, Hello, JoinQueue, LeaveQueue, Ping, Practice, Stop, TestRun
from backend.refusals import Reason, RefusedError
from backend.site import Site
from backend.validation import read_message

HELLO_SECONDS = 10
_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)

routes = APIRouter()


class OwnConnection(Connection):
    def __init__(self, socket: WebSocket, site: Site) -> None:
        super().__init__(socket, site.throttle.enabled)
        self._site, self._greeted = site, False
        self._hello_due = asyncio.get_running_loop().call_later(
            HELLO_SECONDS, lambda: self.close(Close.NOT_LOGGED_IN, RefusedError(Reason.HELLO_FIRST))
        )

    async def serve(self) -> None:
        try:
            await super().serve()
        finally:
            self._hello_due.cancel()
            if self._greeted:
                self._site.hall.leave(self)

    async def handle(self, text: str | bytes) -> None:
        message = read_message(_MESSAGES, text)
        if isinstance(message, Hello) == self._greeted:
            raise RefusedError(Reason.HELLO_FIRST)
        match message:
            case Act():
                self._site.hall.match_of(self.login.user.id, message.match).act(self, message.step, message.action)
            case Ping():
                self.send({"type": "pong"})
            case JoinQueue():
                await self._site.lobby.join(self, game_called(message.game), message.bot_id)
            case LeaveQueue():
                self._site.lobby.leave(self)
            case Practice():
                await self._site.lobby.practise(self, game_called(message.game), message.bot_id, message.house)
            case TestRun():
                await self._site.lobby.test_run(self, message.bot_id, message.house, message.other_bot_id)
            case Stop():
                self._site.hall.match_of(self.login.user.id, message.match).stop()
            case Hello():
                await self._greet(message)

    async def _greet(self, hello: Hello) -> None:
        try:
            self.login = await self._site.accounts.authenticate(hello.token)
        except RefusedError as refusal:
            self.close(Close.NOT_LOGGED_IN, refusal)
            return
        self.client, holder = hello.client, self._site.hall.connections.get(self.login.user.id)
        # A laptop that wakes up must not take the seat from the phone that its user went on with.
        if hello.returning and holder and holder.client != self.client:
            self.close(Close.REPLACED, RefusedError(Reason.REPLACED))
            return
        self._hello_due.cancel()
        self._greeted = True
        self._site.hall.enter(self)


@routes.websocket("/ws")
async def play(socket: WebSocket, site: TheSite) -> None:
    await socket.accept()
    await OwnConnection(socket, site).serve()
