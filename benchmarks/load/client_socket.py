"""A WebSocket client for load tests. It uses picows, which costs far less for a message than `websockets`."""

import asyncio
from collections.abc import Callable
from typing import Any

import orjson
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.load.driver import InvalidRunError
from benchmarks.load.users import User

Message = dict[str, Any]

_EXTENSIONS = "Sec-WebSocket-Extensions"
_BROWSER_HEADERS = {_EXTENSIONS: "permessage-deflate; client_max_window_bits"}
_TIMEOUT_SECONDS = 60


class ClientSocket(WSListener):
    """One socket to the server.

    Messages are queued for `receive`, unless `on_message` is replaced. A lost connection is a message of type `closed`.
    """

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
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                message = await self._inbox.get()
        except TimeoutError:
            raise InvalidRunError(f"a socket received nothing for {_TIMEOUT_SECONDS} seconds") from None
        if message["type"] == "closed":
            raise InvalidRunError("the server closed a socket")
        return message

    async def expect(self, kind: str) -> Message:
        """Return the next message of this type, skipping others. An error message makes the run invalid."""
        while (message := await self.receive())["type"] != kind:
            if message["type"] == "error":
                raise InvalidRunError(f"{message['error']['code']} came in place of {kind}")
        return message

    def close(self, handshake: bool = True) -> None:
        self.on_message = lambda message: None
        if handshake:
            self._transport.send_close()
        self._transport.disconnect(handshake)


async def connect(port: int, path: str) -> ClientSocket:
    socket = ClientSocket()
    url = f"ws://127.0.0.1:{port}/api/v1{path}"
    transport, _ = await ws_connect(
        lambda: socket, url, extra_headers=_BROWSER_HEADERS, websocket_handshake_timeout=_TIMEOUT_SECONDS
    )
    if transport.response is None:  # picows returns no error for this.
        raise ConnectionResetError("the server closed a socket during its handshake")
    if _EXTENSIONS in transport.response.headers:
        raise InvalidRunError("the server agreed to compress, which this driver cannot read")
    return socket


async def connect_player(user: User) -> tuple[ClientSocket, Message]:
    """Open a player's socket and log in. Return the socket and its `welcome` message."""
    socket = await connect(user.port, "/ws")
    socket.send("hello", token=user.token)
    return socket, await socket.expect("welcome")
