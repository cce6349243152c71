"""The WebSocket of the classic protocol."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from backend.classic.schemas import GAME, origin_of, socket_record_item, user_in
from backend.features.matches.service import MatchService
from backend.features.ranking.pair_limit import RATED_PER_PAIR
from backend.features.sockets.player import PlayerEndpoint
from backend.features.sockets.schemas import ServerMessage
from backend.infra.db.errors import DATABASE_ERRORS
from backend.infra.db.schema import MAX_ID
from backend.infra.errors import RefusedError
from backend.infra.http.dependencies import Provided
from backend.infra.identity import Login
from backend.infra.validation import read_message
from backend.live.connection import Connection
from backend.live.messages import Close, EncodedMessage, MatchState
from backend.live.schemas import MatchSummary
from games.catalog import GAMES
from games.snake.board import STARTS
from games.snake.classic_format import classic_loser
from servicekit.uvicorn_internals import MAX_UNSENT

_BY_HAND = -1
_BOARD_SECONDS = 0.6
"""The wait before the first move.

The classic web app sets up its board half a second after a match starts, and drops what comes sooner.
"""
_CELL_SECONDS = 0.35
"""The least time between moves. Classic clients animate three cells a second and keep no queue."""
_IGNORED_ERRORS = {"not_playing", "bot_has_seat", "out_of_turn", "illegal_action"}
"""The errors that are not passed on. Classic clients send every key press, even one that cannot count."""
_PAIR_LIMIT_TEXT = f"本局不计分：你们两人在 24 小时内已打满 {RATED_PER_PAIR} 场计分对局。"
_Moves = Sequence[Sequence[int | None]]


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
_SERVER_MESSAGES: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)


class ClassicConnection(Connection):
    """One classic client's socket. It translates messages both ways, and paces moves for the animation."""

    pace_ms = 400
    only_game = GAME
    follows_moves = True

    def __init__(self, socket: WebSocket, players: PlayerEndpoint, matches: MatchService, login: Login) -> None:
        super().__init__(socket, players.rate_limited, players.router.unrouted)
        self._players, self._matches, self.login = players, matches, login
        self._origin = origin_of(socket)  # The headers are dropped once the socket is accepted.
        self._unshown: asyncio.Queue[tuple[ServerMessage, _Moves]] = asyncio.Queue(MAX_UNSENT)
        """The messages that wait for the client's animation."""
        self._match: int | None = None
        self._shown_steps = 0
        self._idle_at = 0.0

    async def opened(self) -> None:
        try:
            await self._players.router.add_player(self)
        except Exception:
            self.close(Close.TRY_AGAIN)
            raise

    async def serve(self) -> None:
        showing = asyncio.create_task(self._show_all())
        try:
            await super().serve()
        finally:
            showing.cancel()
            self._players.connections.remove(self)

    def handle(self, text: bytes) -> Awaitable[None] | None:
        event = read_message(_EVENTS, text)
        match event:
            case _StartMatching():
                return self._players.queue.join(self, GAMES[GAME], None if event.bot_id == _BY_HAND else event.bot_id)
            case _StopMatching():
                return self._players.queue.leave(self)
            case _Move():
                with suppress(RefusedError):
                    self.match_with_id(self._match).act(
                        self, self._shown_steps + 1, GAMES[GAME].bot_action(event.direction)
                    )
        return None

    def post(self, envelope: EncodedMessage) -> None:
        message = _SERVER_MESSAGES.validate_json(envelope.encoded)
        if message["type"] == "error":
            if message["error"].code not in _IGNORED_ERRORS:
                self._emit("error", error_message=message["error"].message_zh)
        elif message["type"] == "broadcast":
            self._emit("broadcast", text=message["text"])
        elif self._unshown.full():
            self.close(Close.TRY_AGAIN)
        else:
            self._unshown.put_nowait((message, list(envelope.inputs or ())))

    async def _show_all(self) -> None:
        while True:
            message, moves = await self._unshown.get()
            if message["type"] == "match" and message["game"] == GAME:
                if message["match"] != self._match:
                    self._show_start(message)
                # This protocol has no whole view, so a client that comes late is told every move.
                await self._show_moves(moves[self._shown_steps : message["step"] - any(message["view"]["causes"])])
            elif message["type"] == "frame" and message["match"] == self._match:
                if not any(message["view"]["causes"]):
                    await self._show_moves([message["view"]["headings"]])
            elif message["type"] == "end" and message["match"].id == self._match:
                await self._show_result(message["match"])

    def _show_start(self, state: MatchState) -> None:
        self._match, self._shown_steps = state["match"], 0
        users = [user_in(player) for player in state["players"]]
        opponent = users[0 if state["seat"] else 1]
        game = {"game_map": state["scene"]["walls"]}
        for side, user, (row, column) in zip("ab", users, STARTS, strict=True):
            game |= {f"{side}_id": user.id, f"{side}_sx": row, f"{side}_sy": column}
        photo = self._origin + opponent.avatar
        self._emit("start-matching", opponent_username=opponent.username, opponent_photo=photo, game=game)
        if state["unrated_reason"]:
            self._emit("broadcast", text=_PAIR_LIMIT_TEXT)
        self._idle_at = asyncio.get_running_loop().time() + _BOARD_SECONDS

    async def _show_moves(self, moves: _Moves) -> None:
        clock = asyncio.get_running_loop().time
        for a, b in moves:
            await asyncio.sleep(self._idle_at - clock())
            self._shown_steps += 1
            self._emit("move", a_direction=a, b_direction=b)
            self._idle_at = clock() + _CELL_SECONDS

    async def _show_result(self, match: MatchSummary) -> None:
        self._match = None
        item: dict[str, Any] = {"msg": False}
        if match.listed:
            with suppress(*DATABASE_ERRORS):  # The result matters more than the list's new row.
                item = socket_record_item(match, await self._matches.record(match.id), self._origin)
        # The protocol has no word for a void match; an unlisted draw has the same effect.
        self._emit("result", loser=classic_loser(match.result) if match.result else "all", recordItem=item)

    def _emit(self, event: str, **fields: Any) -> None:
        if not self.closing:
            self.direct.write(orjson.dumps({"event": event, **fields}))


routes = APIRouter()


@routes.websocket("/websocket/{token}")
@routes.websocket("/websocket/{token}/")
async def play(
    socket: WebSocket, players: Provided[PlayerEndpoint], matches: Provided[MatchService], token: str
) -> None:
    try:
        login = await players.accounts.authenticate(token)
    except RefusedError:
        await socket.close()
        return
    await ClassicConnection(socket, players, matches, login).serve()
