"""One WebSocket. Sending never waits, so no match is held up by a reader."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from backend.accounts.models import Login
from backend.full_disk import is_disk_full
from backend.play.audience import Table
from backend.play.protocol import Close, Envelope, ServerMessage
from backend.play.retries import is_temporary
from backend.play.transport import Line
from backend.refusals import Reason, RefusedError

log = logging.getLogger(__name__)

MAX_MESSAGE = 4096
MESSAGES_PER_SECOND, MESSAGE_BURST = 50, 200
_LAST_WORDS_SECONDS = 2


class Connection(ABC):
    relayed = False
    pace_ms = 0
    only_game: str | None = None
    follows_moves = False
    """Whether it builds the board from the moves, and so needs them all and cannot take any back."""
    client = ""
    """The name that it gave itself, if any."""
    login: Login
    user_id: int | None = None
    stamp = 0
    """When it entered. These three are set only for one that can hold a seat."""
    table: Table | None = None
    awaited: int | None = None
    """The match that it follows. With no table, that is being looked for."""
    epoch: int | None = None
    """Under which it last saw that match."""
    last_ended = 0

    def __init__(self, socket: WebSocket, throttled: bool, adrift: set["Connection"]) -> None:
        self.socket, self.line = socket, Line.of(socket)
        self.closing = False
        self._throttled, self._adrift = throttled, adrift
        self._allowance, self._allowed_at = float(MESSAGE_BURST), time.monotonic()
        self._inbox: deque[bytes] | None = None
        """While a message is being handled, those that wait behind it."""
        self._working: asyncio.Task[None] | None = None
        self._closer: asyncio.Task[None] | None = None

    @abstractmethod
    def handle(self, text: bytes) -> Awaitable[None] | None:
        """Acts on one message, or returns the work of doing so. A RefusedError goes back to the client."""

    async def opened(self) -> None:  # noqa: B027
        """Runs before any message is handled."""

    def post(self, envelope: Envelope) -> None:
        if not self.closing:
            self.line.write(envelope.encoded())

    def send(self, message: ServerMessage) -> None:
        self.post(Envelope(message))

    def refuse(self, refusal: RefusedError) -> None:
        self.send({"type": "error", "error": refusal.problem})

    def table_of(self, match_id: int | None) -> Table:
        if self.table and self.table.id == match_id:
            return self.table
        raise RefusedError(Reason.OUT_OF_TURN if match_id and match_id == self.awaited else Reason.NOT_PLAYING)

    def dismissed(self, ended: bool) -> None:
        self.table = None
        if ended:
            self.last_ended, self.awaited, self.epoch = self.awaited or 0, None, None
        else:
            self._adrift.add(self)

    def leave_table(self) -> None:
        if self.table:
            self.table.leave(self)
        self.table = self.awaited = self.epoch = None
        self._adrift.discard(self)

    def close(self, code: Close, why: RefusedError | None = None) -> None:
        if why:
            self.refuse(why)
        if not self.closing:
            self.closing = True
            self._closer = asyncio.create_task(self._close(code))

    async def serve(self) -> None:
        """Runs until either side closes."""
        await self.socket.accept()
        self.line.on_message = self._received
        self._start_on(self.opened())
        try:
            await self.socket.receive()  # Messages take the direct path, so this is the end.
            if self._working:
                await self._working
        finally:
            self.closing, self.line.on_message = True, None
            self.leave_table()

    def _received(self, text: bytes) -> None:
        if self.closing:
            return
        if self._throttled and self._too_fast():
            self.close(Close.TOO_FAST, RefusedError(Reason.TOO_FAST, seconds=1))
        elif self._inbox is not None:
            self._inbox.append(text)
            if len(self._inbox) == MESSAGE_BURST:
                self.line.hold()
        elif work := self._begin(text):
            self._start_on(work)

    def _begin(self, text: bytes) -> Awaitable[None] | None:
        try:
            if len(text) > MAX_MESSAGE and len(text.decode(errors="replace")) > MAX_MESSAGE:
                raise RefusedError(Reason.TOO_LONG, limit=MAX_MESSAGE)
            return self.handle(text)
        except Exception as error:
            self._report(error)
            return None

    def _start_on(self, work: Awaitable[None]) -> None:
        self._inbox = deque()
        self._working = asyncio.create_task(self._work_through(work, self._inbox))

    async def _work_through(self, work: Awaitable[None] | None, inbox: deque[bytes]) -> None:
        while True:
            try:
                if work:
                    await work
            except Exception as error:
                self._report(error)
            if not inbox:
                break
            if len(inbox) == MESSAGE_BURST:
                self.line.release()
            text = inbox.popleft()
            work = None if self.closing else self._begin(text)
        self._inbox = self._working = None

    def _report(self, error: Exception) -> None:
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
        self._allowance = min(MESSAGE_BURST, self._allowance + (now - self._allowed_at) * MESSAGES_PER_SECOND) - 1
        self._allowed_at = now
        return self._allowance < 0

    async def _close(self, code: Close) -> None:
        # Starlette raises RuntimeError for a socket that closed under us.
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                await asyncio.wait_for(self.socket.close(code), _LAST_WORDS_SECONDS)
            except TimeoutError:
                self.line.transport.abort()
