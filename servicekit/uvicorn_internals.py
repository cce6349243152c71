"""Everything that depends on uvicorn's internals. tests/servicekit/test_uvicorn_internals.py fails when they change."""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

from servicekit.text_frames import MAX_TEXT_BYTES, is_whole_messages, read_short_text, write_text

MAX_FRAME_BYTES = 64 * 1024
"""The largest frame that is read. A larger one closes the socket with 1009."""
MAX_UNSENT = 256
_SLICE_BYTES = 512
_REST_PER_WORK = 10
_EXTENSION = "kob.direct"


class _FirstEvent:
    """Stands in for uvicorn's queue of ASGI events, which weighs 3 KB. On the direct path only the end is left."""

    __slots__ = ("_event",)

    def __init__(self, event: asyncio.Future[Any]) -> None:
        self._event = event

    def put_nowait(self, event: object) -> None:
        if not self._event.done():
            self._event.set_result(event)

    def get(self) -> asyncio.Future[Any]:
        return self._event


class DirectWebSocket(WebSocketsSansIOProtocol):
    """uvicorn's WebSocket, with a direct path for messages. Through ASGI each would cost a queue and a wake-up."""

    on_message: Callable[[bytes], None] | None = None
    _holds = _behind = 0
    _between_messages = False
    """Whether the library's parser is known to hold no part of a message, so that the next one may go round it."""

    @staticmethod
    def of(websocket: WebSocket) -> "DirectWebSocket":
        """Return the protocol object beneath a Starlette WebSocket."""
        direct: DirectWebSocket = websocket.scope["extensions"][_EXTENSION]
        return direct

    @property
    def is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()

    def write(self, text: bytes) -> None:
        """Send a text message without waiting. A reader that falls too far behind is dropped."""
        if self.conn.state is not OPEN or self.transport.is_closing() or not self._keeps_up():
            return
        if len(text) <= MAX_TEXT_BYTES:
            self.transport.write(write_text(text))
        else:
            self.conn.send_text(text)
            self.transport.writelines(self.conn.data_to_send())

    def abort(self) -> None:
        """Drop the connection at once, without a closing handshake."""
        self.transport.abort()

    def hold(self) -> None:
        """Stop reading until `release` is called."""
        self._holds += 1
        if self._holds == 1 and not self.transport.is_closing():
            self.transport.pause_reading()

    def release(self) -> None:
        self._holds -= 1
        if not self._holds and not self.transport.is_closing():
            self.transport.resume_reading()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[_EXTENSION] = self

    def start_keepalive(self) -> None:
        # The handshake is over, and it weighs 7 KB. The library's parser holds on to the request.
        self.request.headers.clear()
        self.scope["headers"] = ()
        del self.request, self.response
        self.queue = _FirstEvent(self.loop.create_future())  # type: ignore[assignment]
        self._between_messages = True
        super().start_keepalive()

    def data_received(self, data: bytes) -> None:
        if self._between_messages and (message := read_short_text(data)) is not None:
            if self.on_message and not self.close_sent:
                self.on_message(message)
        elif len(data) <= _SLICE_BYTES:
            self._between_messages &= is_whole_messages(data)
            super().data_received(data)
        else:
            self._between_messages = False
            self.hold()
            self._read_slowly(data, 0)

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if self.on_message and not self.close_sent:
            self.on_message(message)

    def handle_ping(self) -> None:
        if not self.transport.is_closing() and self._keeps_up():
            super().handle_ping()

    def _read_slowly(self, data: bytes, start: int) -> None:
        """Parse a large read in slices, with rests. It can hold 40,000 frames, which would delay everyone else."""
        if start >= len(data) or self.transport.is_closing():
            self.release()
            return
        began = time.thread_time()
        super().data_received(data[start : start + _SLICE_BYTES])
        rest = (time.thread_time() - began) * _REST_PER_WORK
        self.loop.call_later(rest, self._read_slowly, data, start + _SLICE_BYTES)

    def _keeps_up(self) -> bool:
        self._behind = 0 if self.writable.is_set() else self._behind + 1
        if self._behind > MAX_UNSENT:
            self.transport.abort()
        return self._behind <= MAX_UNSENT


SOCKET_OPTIONS: dict[str, Any] = {
    "ws": DirectWebSocket,
    "ws_max_size": MAX_FRAME_BYTES,
    "ws_per_message_deflate": False,  # It would triple the memory of a socket.
}


class HookedServer(uvicorn.Server):
    """uvicorn's server, with a callback that runs at shutdown while connections are still open."""

    before_stop: Callable[[], None] | None = None

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self.before_stop:
            self.before_stop()
        await super().shutdown(sockets)
