"""Turns what a sandboxed process wrote into values that are safe to store and send on."""

import codecs
import json
import math
from typing import Any

from botrunner import limits
from botrunner.errors import FaultError
from botrunner.models import GAP, LOG_END_BYTES
from botrunner.python_crash import REPORT_START

_TAIL_BYTES = 16 * 1024
_KIT_FAULTS = ("crash", "memory", "invalid")
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))


class Log:
    """A process's prints. Of too many at once, it keeps the start and the end."""

    def __init__(self) -> None:
        self.tail = b""
        """The latest prints, even if they were taken."""
        self._pending = bytearray()
        self._dropped = 0

    def add(self, printed: bytes) -> None:
        self.tail = (self.tail + printed)[-_TAIL_BYTES:]
        self._pending += printed
        if (excess := len(self._pending) - 2 * LOG_END_BYTES) > 0:
            del self._pending[LOG_END_BYTES : LOG_END_BYTES + excess]
            self._dropped += excess

    def take(self) -> str:
        """Return what was printed since the last call."""
        return self.take_counted()[0]

    def take_counted(self) -> tuple[str, int]:
        """Like `take`, with the number of bytes that were dropped."""
        if not self._pending:
            return "", 0
        printed, dropped = bytes(self._pending).partition(REPORT_START)[0], self._dropped
        self._pending.clear()
        self._dropped = 0
        if not dropped:
            return clean(printed.decode(errors="replace")), 0
        # A character that the gap cuts through goes with it.
        start, used = codecs.utf_8_decode(printed[:LOG_END_BYTES], "replace", False)
        end = printed[LOG_END_BYTES:].lstrip(_CONTINUATION_BYTES)
        return clean(start + GAP + end.decode(errors="replace")), dropped + len(printed) - used - len(end)


def clean(text: str) -> str:
    """Replace NULs and lone surrogates, which databases refuse."""
    return text.encode(errors="replace").decode().replace("\0", "\ufffd")


def read_reply(line: bytes, key: str) -> dict[str, Any]:
    """Parse a reply that must hold `key`. Raises FaultError if it is malformed or reports a fault."""
    try:
        reply = json.loads(line.decode(errors="replace"))
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict):
        if key in reply:
            return reply
        if reply.get("fault") in _KIT_FAULTS and isinstance(reply.get("detail"), str):
            raise FaultError(reply["fault"], clean(reply["detail"]))
    raise FaultError("invalid", "Its reply could not be read.")


def check_answer(value: Any, depth: int = 0) -> None:
    if isinstance(value, str):
        if clean(value) != value:
            raise FaultError("invalid", "The answer holds a NUL or a lone surrogate.")
    elif isinstance(value, int):
        if not -(2**63) <= value < 2**63:
            raise FaultError("invalid", "The answer holds an integer beyond 64 bits.")
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise FaultError("invalid", "The answer holds a number that is not finite.")
    elif value is not None:
        if depth == limits.ANSWER_DEPTH:
            raise FaultError("invalid", f"The answer is nested more than {limits.ANSWER_DEPTH} deep.")
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            check_answer(item, depth + 1)
