"""The classic WebSocket."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from backend.accounts.models import Login
from backend.classic.shapes import GAME, origin_of, socket_record_item, user_in
from backend.database import MAX_ID
from backend.injected import TheSite
from backend.play.connection import Connection
from backend.play.protocol import Envelope, MatchState
from backend.records.models import MatchSummary
from backend.refusals import RefusedError
from backend.site import Site
from backend.validation import read_message
from games.catalog import GAMES
from games.snake.board import STARTS
from games.snake.classic_record import classic_loser

_BY_HAND = -1
_BOARD_SECONDS = 0.6
"""The classic site sets up its board half a second after a match starts, and drops what comes sooner."""
_CELL_SECONDS = 0.35
"""These clients animate three cells a second and keep no queue."""


class _StartMatching(BaseModel):
    event: Literal["start-matching"]
    bot_id: int = Field(_BY_HAND, ge=_BY_HAND, le=MAX_ID)


class _StopMatching(BaseModel):
    event: Literal["stop-matching"]


class _Move(BaseModel):
    event: Literal["move"]
    direction: Any


_Event = Annotated[_StartMatching | _StopMatching | _Move, Field(discriminator="event")]
_EVENTS: TypeAdapter[_Event] = TypeAdapter(_Event)


class ClassicConnection(Connection):
    pace_ms = 400

    def __init__(self, socket: WebSocket, site: Site, login: Login) -> None:
        super().__init__(socket, site.throttle.enabled)
        self._site, self.login = site, login
        self._inputs: dict[int, Sequence[Sequence[int | None]]] = {}
        """By match. This protocol has no whole view, so a client that comes late is told every move."""
        self._match: int | None = None
        self._shown = 0
        self._idle_at = 0.0

    async def handle(self, text: str | bytes) -> None:
        event = read_message(_EVENTS, text)
        match event:
            case _StartMatching():
                await self._site.lobby.join(self, GAMES[GAME], None if event.bot_id == _BY_HAND else event.bot_id)
            case _StopMatching():
                self._site.lobby.leave(self)
            case _Move():
                # These clients send every key press, so a move that cannot count is ignored.
                with suppress(RefusedError):
                    match = self._site.hall.match_of(self.login.user.id, self._match or 0)
                    match.act(self, self._shown + 1, GAMES[GAME].bot_action(event.direction))

    def post(self, envelope: Envelope) -> None:
        message = envelope.message
        if message["type"] == "match" and message["game"] == GAME:
            self._inputs[message["match"]] = self._site.hall.match_of(self.login.user.id).row.inputs
        super().post(envelope)

    async def write(self, envelope: Envelope) -> None:
        message = envelope.message
        if message["type"] == "error":
            await self._emit("error", error_message=message["error"].message_zh)
        elif message["type"] == "broadcast":
            await self._emit("broadcast", text=message["text"])
        elif message["type"] == "match" and message["match"] in self._inputs:
            if message["match"] != self._match:
                await self._show_start(message)
            await self._show_moves(message["step"], message["view"])
        elif message["type"] == "frame" and message["match"] == self._match:
            await self._show_moves(message["step"], message["view"])
        elif message["type"] == "end" and message["match"].id == self._match:
            await self._show_result(message["match"])

    async def _show_start(self, state: MatchState) -> None:
        self._match, self._shown = state["match"], 0
        users = [user_in(player) for player in state["players"]]
        opponent = users[0 if state["seat"] else 1]
        game = {"game_map": state["scene"]["walls"]}
        for side, user, (row, column) in zip("ab", users, STARTS, strict=True):
            game |= {f"{side}_id": user.id, f"{side}_sx": row, f"{side}_sy": column}
        photo = origin_of(self.socket) + opponent.avatar
        await self._emit("start-matching", opponent_username=opponent.username, opponent_photo=photo, game=game)
        self._idle_at = asyncio.get_running_loop().time() + _BOARD_SECONDS

    async def _show_moves(self, step: int, view: dict[str, Any]) -> None:
        assert self._match
        clock, fatal = asyncio.get_running_loop().time, any(view["causes"])
        for a, b in self._inputs[self._match][self._shown : step - fatal]:
            await asyncio.sleep(self._idle_at - clock())
            self._shown += 1
            await self._emit("move", a_direction=a, b_direction=b)
            self._idle_at = clock() + _CELL_SECONDS

    async def _show_result(self, match: MatchSummary) -> None:
        del self._inputs[match.id]
        self._match = None
        item: dict[str, Any] = {"msg": False}
        if match.listed:
            record = await self._site.archive.record(match.id)
            item = socket_record_item(match, record, origin_of(self.socket))
        # The protocol has no word for a void match; an unlisted draw has the same effect.
        await self._emit("result", loser=classic_loser(match.result) if match.result else "all", recordItem=item)

    async def _emit(self, event: str, **fields: Any) -> None:
        await self.socket.send_json({"event": event, **fields})


routes = APIRouter()


@routes.websocket("/websocket/{token}")
@routes.websocket("/websocket/{token}/")
async def play(socket: WebSocket, site: TheSite, token: str) -> None:
    try:
        login = await site.accounts.authenticate(token)
    except RefusedError:
        await socket.close()
        return
    await socket.accept()
    connection = ClassicConnection(socket, site, login)
    site.hall.enter(connection)
    try:
        await connection.serve()
    finally:
        site.hall.leave(connection)
