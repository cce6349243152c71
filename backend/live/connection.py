"""One WebSocket. Sending never waits, so no match is held up by a reader."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable, Mapping
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from backend.infra.db.errors import is_temporary
from backend.infra.db.full_disk import is_disk_full
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import Login
from backend.live.interfaces import MatchHandle
from backend.live.messages import Close, EncodedMessage, Error
from servicekit.uvicorn_internals import DirectWebSocket

log = logging.getLogger(__name__)

MAX_MESSAGE = 4096
MESSAGES_PER_SECOND, MESSAGE_BURST = 50, 200
_CLOSE_SECONDS = 2


class Connection(ABC):
    """A client's socket, with the match that it follows. A subclass handles the messages of one protocol."""

    relayed = False
    pace_ms = 0
    only_game: str | None = None
    follows_moves = False
    """Whether the client builds the board from the moves, and so needs them all and cannot take any back."""
    silent = False
    """Whether the client's pings have stopped."""
    client = ""
    """The name that the client gave itself, if any."""
    remote = False
    """Whether the client is a bot on its user's own machine."""
    login: Login
    """Set once a player has logged in. A spectator's connection has none."""
    user_id: int | None = None
    stamp = 0
    """The logical time at which it was registered."""
    match: MatchHandle | None = None
    match_id: int | None = None
    """The id of the match that it follows. While `match` is None, the router is looking for it."""
    epoch: int | None = None
    """The epoch under which it last saw that match."""
    last_ended = 0
    """The id of the last match whose end it saw."""

    def __init__(self, socket: WebSocket, rate_limited: bool, unrouted: set["Connection"]) -> None:
        self.socket, self.direct = socket, DirectWebSocket.of(socket)
        self.closing = False
        self._rate_limited, self._unrouted = rate_limited, unrouted
        self._tokens, self._refilled_at = float(MESSAGE_BURST), time.monotonic()
        self._backlog: deque[bytes] | None = None
        """The messages that wait while an earlier one is being handled."""
        self._handler_task: asyncio.Task[None] | None = None
        self._close_task: asyncio.Task[None] | None = None

    @property
    def abandoned(self) -> bool:
        """Whether the client has gone, and has left no message but the one that is being handled."""
        return not self.direct.is_open and not self._backlog

    @abstractmethod
    def handle(self, text: bytes) -> Awaitable[None] | None:
        """Act on one message, or return the work of doing so. A RefusedError goes back to the client."""

    async def opened(self) -> None:  # noqa: B027
        """Do whatever must come before the first message is handled."""

    def post(self, envelope: EncodedMessage) -> None:
        if not self.closing:
            self.direct.write(envelope.encoded)

    def send(self, message: Mapping[str, object]) -> None:
        self.post(EncodedMessage(message))

    def refuse(self, refusal: RefusedError) -> None:
        self.send(Error(type="error", error=refusal.problem))

    def match_with_id(self, match_id: int | None) -> MatchHandle:
        """Return the match that this connection follows. Refuses if that is not the one named."""
        if self.match and self.match.id == match_id:
            return self.match
        raise RefusedError(Reason.OUT_OF_TURN if match_id and match_id == self.match_id else Reason.NOT_PLAYING)

    def detach(self, ended: bool) -> None:
        self.match = None
        if ended:
            self.last_ended, self.match_id, self.epoch = self.match_id or 0, None, None
        else:
            self._unrouted.add(self)

    def leave_match(self) -> None:
        if self.match:
            self.match.leave(self)
        self.match = self.match_id = self.epoch = None
        self._unrouted.discard(self)

    def close(self, code: Close, why: RefusedError | None = None) -> None:
        if why:
            self.refuse(why)
        if not self.closing:
            self.closing = True
            self._close_task = asyncio.create_task(self._close(code))

    async def serve(self) -> None:
        """Handle messages until either side closes."""
        await self.socket.accept()
        self.direct.on_message = self._received
        self._start_handler_task(self.opened())
        try:
            await self.socket.receive()  # Messages take the direct path, so this is the end.
            if self._handler_task:
                await self._handler_task
        finally:
            self.closing, self.direct.on_message = True, None
            self.leave_match()

    def _received(self, text: bytes) -> None:
        if self.closing:
            return
        if self._rate_limited and self._too_fast():
            self.close(Close.TOO_FAST, RefusedError(Reason.TOO_FAST, seconds=1))
        elif self._backlog is not None:
            self._backlog.append(text)
            if len(self._backlog) == MESSAGE_BURST:
                self.direct.hold()
        elif work := self._try_to_handle(text):
            self._start_handler_task(work)

    def _try_to_handle(self, text: bytes) -> Awaitable[None] | None:
        try:
            if len(text) > MAX_MESSAGE and len(text.decode(errors="replace")) > MAX_MESSAGE:
                raise RefusedError(Reason.TOO_LONG, limit=MAX_MESSAGE)
            return self.handle(text)
        except Exception as error:
            self.report(error)
            return None

    def _start_handler_task(self, work: Awaitable[None]) -> None:
        self._backlog = deque()
        self._handler_task = asyncio.create_task(self._drain_backlog(work, self._backlog))

    async def _drain_backlog(self, work: Awaitable[None] | None, backlog: deque[bytes]) -> None:
        while True:
            try:
                if work:
                    await work
            except Exception as error:
                self.report(error)
            if not backlog:
                break
            if len(backlog) == MESSAGE_BURST:
                self.direct.release()
            text = backlog.popleft()
            work = None if self.closing else self._try_to_handle(text)
        self._backlog = self._handler_task = None

    def report(self, error: Exception) -> None:
        """Tell the client of an error in handling one of its messages."""
        if isinstance(error, RefusedError):
            self.refuse(error)
        elif is_temporary(error):
            log.warning("A message could not be handled: %r", error)
            self.refuse(RefusedError(Reason.DISK_FULL if is_disk_full(error) else Reason.DATABASE_DOWN))
        else:
            log.error("A message could not be handled", exc_info=error)
            self.refuse(RefusedError(Reason.SERVER_FAULT))

    def _too_fast(self) -> bool:
        now = time.monotonic()
        self._tokens = min(MESSAGE_BURST, self._tokens + (now - self._refilled_at) * MESSAGES_PER_SECOND) - 1
        self._refilled_at = now
        return self._tokens < 0

    async def _close(self, code: Close) -> None:
        # Starlette raises RuntimeError for a socket that closed under us.
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                await asyncio.wait_for(self.socket.close(code), _CLOSE_SECONDS)
            except TimeoutError:
                self.direct.abort()
