"""Our short cuts read and write frames exactly as `websockets` does, however the network cuts the bytes."""

from unittest.mock import Mock

import pytest
import uvicorn
from hypothesis import given
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from servicekit.text_frames import MAX_TEXT_BYTES, read_short_text
from servicekit.uvicorn_internals import DirectWebSocket


class OpenSocket:
    """A DirectWebSocket after its handshake, with the messages that it has read and the bytes that it has written."""

    def __init__(self):
        self.read, self.written, self._waiting = [], bytearray(), []
        loop = Mock(call_later=lambda delay, *call: self._waiting.append(call))
        config = uvicorn.Config(Mock(), log_config=None, ws_ping_interval=None, interface="asgi3")
        self.direct = direct = DirectWebSocket(config, Mock(), {}, loop)
        direct.transport = Mock(is_closing=lambda: False, write=self.written.extend)
        direct.transport.writelines = lambda parts: self.written.extend(b"".join(parts))
        direct.conn, direct.request, direct.response, direct.scope = ServerProtocol(state=OPEN), Mock(), Mock(), {}
        direct.on_message = self.read.append
        direct.start_keepalive()

    def receive(self, data):
        self.direct.data_received(data)
        while self._waiting:
            function, *arguments = self._waiting.pop()
            function(*arguments)


def framed(opcode, payload, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def unmasked(payload):
    """Return a client's frame whose mask changes nothing, so that its payload is on the wire as it is."""
    return bytes([0x81, 0x80 | len(payload), 0, 0, 0, 0]) + payload


payloads = st.sampled_from([0, 1, 40, 125, 126, 127, 300, 600]).flatmap(
    lambda size: st.binary(min_size=size, max_size=size)
)


@st.composite
def messages(draw):
    """Draw a message, and the frames in which a client may send it."""
    payload = draw(payloads)
    frames = [framed(Opcode.TEXT, payload)]
    if draw(st.integers(0, 3)) == 0:
        frames = [framed(Opcode.TEXT, payload[:20], False), framed(Opcode.PONG, b""), framed(Opcode.CONT, payload[20:])]
    return payload, frames + draw(st.sampled_from([[], [], [framed(Opcode.PING, b"hi")]]))


@given(st.lists(messages(), max_size=6), st.data())
def test_every_message_is_read_once_and_in_order(sent, data):
    socket, unsent = OpenSocket(), b""
    for frame in (frame for _, frames in sent for frame in frames):
        unsent += frame
        cut = data.draw(st.sampled_from([len(unsent)] * 3 + [0]) | st.integers(0, len(unsent)))
        if cut:
            socket.receive(unsent[:cut])
        unsent = unsent[cut:]
    socket.receive(unsent)
    assert socket.read == [payload for payload, _ in sent]


def test_the_rest_of_a_message_is_not_taken_for_a_frame():
    socket, inner = OpenSocket(), unmasked(b"inner")
    socket.receive(unmasked(inner)[:6])
    socket.receive(inner)
    assert socket.read == [inner]


def test_a_message_inside_an_unfinished_one_is_a_protocol_error():
    socket = OpenSocket()
    socket.receive(framed(Opcode.TEXT, b"half", False))
    socket.receive(framed(Opcode.TEXT, b"whole"))
    assert (socket.read, socket.direct.conn.close_sent.code) == ([], 1002)


def test_a_usual_client_keeps_the_short_cut():
    socket = OpenSocket()
    socket.receive(framed(Opcode.TEXT, b"h" * 300))
    socket.receive(framed(Opcode.TEXT, b"act") + framed(Opcode.PONG, b"1234"))
    socket.direct.conn = None
    socket.receive(framed(Opcode.TEXT, b"quick"))
    assert socket.read[1:] == [b"act", b"quick"]


@pytest.mark.parametrize(
    "data",
    [b"", b"\x81", Frame(Opcode.TEXT, b"no mask").serialize(mask=False), b"\xc1" + unmasked(b"compressed")[1:]],
)
def test_a_frame_that_breaks_the_protocol_is_left_to_the_library(data):
    assert read_short_text(data) is None


@pytest.mark.parametrize("size", [0, 125, 126, MAX_TEXT_BYTES, MAX_TEXT_BYTES + 1])
def test_a_client_reads_what_is_written(size):
    socket, client = OpenSocket(), ClientProtocol(parse_uri("ws://127.0.0.1"), state=OPEN)
    socket.direct.write(b"x" * size)
    assert socket.written == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
    client.receive_data(bytes(socket.written))
    assert [frame.data for frame in client.events_received()] == [b"x" * size]
