"""One socket to the server. It is built on picows, which costs a fraction of what `websockets` does for a message."""

import asyncio
from collections.abc import Callable
from typing import Any

import orjson
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.load.running import InvalidRunError
from benchmarks.load.users import User

Message = dict[str, Any]

_EXTENSIONS = "Sec-WebSocket-Extensions"
_AS_BROWSERS_OFFER = {_EXTENSIONS: "permessage-deflate; client_max_window_bits"}
_PATIENCE_SECONDS = 60


class Link(WSListener):
    """Messages wait for `expect`, unless `on_message` is replaced. A lost connection is a message of type `closed`."""

    def __init__(self) -> None:
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self.on_message: Callable[[Message], None] = self._inbox.put_nowait

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.on_message(orjson.loads(frame.get_payload_as_memoryview()))
        elif frame.msg_type == WSMsgType.CLOSE:
            transport.disconnect()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.on_message({"type": "closed"})

    def send(self, kind: str, **fields: object) -> None:
        self._transport.send(WSMsgType.TEXT, orjson.dumps({"type": kind, **fields}))

    async def receive(self) -> Message:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                message = await self._inbox.get()
        except TimeoutError:
            raise InvalidRunError(f"a socket heard nothing for {_PATIENCE_SECONDS} seconds") from None
        if message["type"] == "closed":
            raise InvalidRunError("the server closed a socket")
        return message

    async def expect(self, kind: str) -> Message:
        """Passes over other messages, but not over an error."""
        while (message := await self.receive())["type"] != kind:
            if message["type"] == "error":
                raise InvalidRunError(f"{message['error']['code']} came in place of {kind}")
        return message

    def close(self, politely: bool = True) -> None:
        self.on_message = lambda message: None
        if politely:
            self._transport.send_close()
        self._transport.disconnect(politely)


async def connect(port: int, path: str) -> Link:
    link = Link()
    url = f"ws://127.0.0.1:{port}/api/v1{path}"
    transport, _ = await ws_connect(
        lambda: link, url, extra_headers=_AS_BROWSERS_OFFER, websocket_handshake_timeout=_PATIENCE_SECONDS
    )
    if _EXTENSIONS in transport.response.headers:
        raise InvalidRunError("the server agreed to compress, which this driver cannot read")
    return link


async def greet(user: User) -> tuple[Link, Message]:
    """A playing socket, and its welcome."""
    link = await connect(user.port, "/ws")
    link.send("hello", token=user.token)
    return link, await link.expect("welcome")
