"""One WebSocket. Sending never waits, so no match is held up by a reader."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from backend.accounts.models import Login
from backend.play.protocol import Close, Envelope, ServerMessage
from backend.refusals import Reason, RefusedError

log = logging.getLogger(__name__)

MAX_MESSAGE = 4096
MAX_FRAME_BYTES = 64 * 1024
"""Past this the message is not even read, and the socket closes with 1009."""
MESSAGES_PER_SECOND, MESSAGE_BURST = 50, 200
MAX_UNSENT = 256
_LAST_WORDS_SECONDS = 2


class Connection(ABC):
    pace_ms = 0
    """The least that a turn must last for this kind of client to keep up."""
    client = ""
    """The name that it gave itself, if any."""
    login: Login
    """Set before the connection enters the hall."""

    def __init__(self, socket: WebSocket, throttled: bool) -> None:
        self.socket = socket
        self.closing = False
        self._throttled = throttled
        self._allowance, self._allowed_at = float(MESSAGE_BURST), time.monotonic()
        self._unsent: asyncio.Queue[Envelope | Close] = asyncio.Queue()
        self._hang_up = asyncio.timeout(None)
        self._serving = False

    @abstractmethod
    async def handle(self, text: str | bytes) -> None:
        """Acts on one message. A RefusedError goes back to the client."""

    async def write(self, envelope: Envelope) -> None:
        await self.socket.send_text(envelope.text)

    def send(self, message: ServerMessage) -> None:
        self.post(Envelope(message))

    def post(self, envelope: Envelope) -> None:
        if self._unsent.qsize() >= MAX_UNSENT:
            self._stop(within=0)
        elif not self.closing:
            self._unsent.put_nowait(envelope)

    def refuse(self, refusal: RefusedError) -> None:
        self.send({"type": "error", "error": refusal.problem})

    def close(self, code: Close, why: RefusedError) -> None:
        self.refuse(why)
        self._unsent.put_nowait(code)
        self._stop(within=_LAST_WORDS_SECONDS)

    async def serve(self) -> None:
        """Runs until either side closes."""
        writer = asyncio.create_task(self._write_all())
        try:
            with suppress(TimeoutError):
                async with self._hang_up:
                    self._serving = True
                    await self._read_all()
        finally:
            self.closing = True
            writer.cancel()

    def _stop(self, within: float) -> None:
        if self._serving and not self.closing:
            self._hang_up.reschedule(asyncio.get_running_loop().time() + within)
        self.closing = True

    async def _read_all(self) -> None:
        while (event := await self.socket.receive())["type"] == "websocket.receive":
            if self.closing:
                continue
            if self._throttled and self._too_fast():
                self.close(Close.TOO_FAST, RefusedError(Reason.TOO_FAST, seconds=1))
                continue
            text = event.get("text") or event.get("bytes") or ""
            try:
                if len(text) > MAX_MESSAGE:
                    raise RefusedError(Reason.TOO_LONG, limit=MAX_MESSAGE)
                await self.handle(text)
            except RefusedError as refusal:
                self.refuse(refusal)
            except Exception:
                log.exception("A message could not be handled")
                self.refuse(RefusedError(Reason.SERVER_FAULT))

    def _too_fast(self) -> bool:
        now = time.monotonic()
        self._allowance = min(MESSAGE_BURST, self._allowance + (now - self._allowed_at) * MESSAGES_PER_SECOND) - 1
        self._allowed_at = now
        return self._allowance < 0

    async def _write_all(self) -> None:
        # Starlette raises RuntimeError for a socket that closed under us.
        with suppress(WebSocketDisconnect, RuntimeError):
            while not isinstance(item := await self._unsent.get(), Close):
                await self.write(item)
            await self.socket.close(item)
