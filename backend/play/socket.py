"""/api/v1/ws: reads our own protocol and calls the lobby and the match."""

import asyncio
from collections.abc import Awaitable

from fastapi import WebSocket
from pydantic import TypeAdapter

from backend.known_games import game_called
from backend.play.connection import Connection
from backend.play.heartbeat import Heartbeat
from backend.play.protocol import (
    Act,
    ClientMessage,
    Close,
    Fallback,
    Hello,
    JoinQueue,
    LeaveQueue,
    Pause,
    Ping,
    Practice,
    Resign,
    Stop,
    TestRun,
)
from backend.refusals import Reason, RefusedError
from backend.site import Site
from backend.validation import read_message

HELLO_SECONDS = 10
_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class OwnConnection(Connection):
    def __init__(self, socket: WebSocket, site: Site) -> None:
        super().__init__(socket, site.throttle.enabled, site.ushers.adrift)
        self._site, self._said_hello = site, False
        self._heartbeat: Heartbeat | None = None

    async def serve(self) -> None:
        hello_due = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._insist_on_hello)
        try:
            await super().serve()
        finally:
            hello_due.cancel()
            if self._heartbeat:
                self._heartbeat.stop()
            self._site.door.leave(self)

    def handle(self, text: bytes) -> Awaitable[None] | None:
        message = read_message(_MESSAGES, text)
        if (message.type == "hello") == bool(self.user_id):
            raise RefusedError(Reason.HELLO_FIRST)
        match message:
            case Act():
                self.table_of(message.match).act(self, message.step, message.action)
            case Ping():
                self.send({"type": "pong"})
                if self._heartbeat:
                    self._heartbeat.pinged()
            case JoinQueue():
                return self._site.queue.join(self, game_called(message.game), message.bot_id)
            case LeaveQueue():
                return self._site.queue.leave(self)
            case Practice():
                return self._site.lobby.practise(self, message)
            case TestRun():
                return self._site.lobby.test_run(self, message.bot_id, message.house, message.other_bot_id)
            case Fallback():
                self.table_of(message.match).set_fallback(self, message.step, message.action)
            case Resign():
                self.table_of(message.match).resign(self)
            case Pause():
                self.table_of(message.match).pause(self, message.paused)
            case Stop():
                self.table_of(message.match).stop(self)
            case Hello():
                return self._greet(message)
        return None

    async def _greet(self, hello: Hello) -> None:
        self._said_hello = True
        try:
            self.login = await self._site.accounts.authenticate(hello.token)
        except RefusedError as refusal:
            self.close(Close.NOT_LOGGED_IN, refusal)
            return
        self.client = hello.client
        # A laptop that wakes up must not take the seat from the phone that its user went on with.
        if hello.returning and await self._site.door.held_by_another(self.login.user.id, self.client):
            self.close(Close.REPLACED, RefusedError(Reason.REPLACED))
        else:
            await self._site.ushers.receive(self)
            if hello.ping_ms:
                self._heartbeat = Heartbeat(hello.ping_ms, self._set_silent)

    def _set_silent(self, silent: bool) -> None:
        if self.table:
            self.table.set_silent(self, silent)

    def _insist_on_hello(self) -> None:
        if not self._said_hello:
            self.close(Close.NOT_LOGGED_IN, RefusedError(Reason.HELLO_FIRST))
        elif not self.user_id:  # The fault is ours, and 4401 would log the user out.
            self.close(Close.TRY_AGAIN)


async def play(socket: WebSocket, site: Site) -> None:
    await OwnConnection(socket, site).serve()
