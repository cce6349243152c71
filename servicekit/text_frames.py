"""The WebSocket frames (RFC 6455, 5.2) that nearly all traffic is made of: whole text messages of under 64 KB.

`websockets` handles every other case. Its general parser and writer would be a quarter of the CPU of a turn.
"""

from websockets.frames import apply_mask  # type: ignore[attr-defined]

_FINAL, _MASKED, _TEXT = 0x80, 0x80, 0x01
_FINAL_TEXT = _FINAL | _TEXT
_TWO_BYTE_LENGTH = 126
"""In place of a length, it says that the next two bytes hold the length."""
_SHORT_HEADERS = [bytes((_FINAL_TEXT, length)) for length in range(_TWO_BYTE_LENGTH)]
_LONG_HEADER = bytes((_FINAL_TEXT, _TWO_BYTE_LENGTH))
MAX_TEXT_BYTES = 0xFFFF


def write_text(text: bytes) -> bytes:
    """Return the server's frame for a message of at most MAX_TEXT_BYTES."""
    length = len(text)
    return (_SHORT_HEADERS[length] if length < _TWO_BYTE_LENGTH else _LONG_HEADER + length.to_bytes(2)) + text


def read_short_text(data: bytes) -> bytes | None:
    """Return a client's message, if `data` is exactly one text frame of under 126 bytes."""
    length = len(data) - 6
    if 0 <= length < _TWO_BYTE_LENGTH and data[0] == _FINAL_TEXT and data[1] == _MASKED | length:
        return apply_mask(data[6:], data[2:6])
    return None


def is_whole_messages(data: bytes) -> bool:
    """Whether a client's `data` surely ends between two messages, if it began between two."""
    start = 0
    while start + 6 <= len(data) and data[start] & _FINAL:
        length = data[start + 1] & ~_MASKED
        if length > _TWO_BYTE_LENGTH:
            return False
        start += 6 + (length if length < _TWO_BYTE_LENGTH else 2 + int.from_bytes(data[start + 2 : start + 4]))
    return start == len(data)
