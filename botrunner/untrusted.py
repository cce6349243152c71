"""Turns what a sandboxed process wrote into values that are safe to store and send on."""

import json
import math
from typing import Any

from botrunner import limits
from botrunner.errors import FaultError

_DROPPED = f"\n[The log is full at {limits.LOG_BYTES // 1024} KB. Later prints are dropped.]\n".encode()
_TAIL_BYTES = 8 * 1024
_KIT_FAULTS = ("crash", "memory", "invalid")


class Log:
    """A match's prints, up to the limit."""

    def __init__(self) -> None:
        self.tail = b""
        """The latest prints, even if they were dropped."""
        self._pending = bytearray()
        self._room = limits.LOG_BYTES

    def add(self, printed: bytes) -> None:
        self.tail = (self.tail + printed)[-_TAIL_BYTES:]
        if self._room < 0:
            return
        self._pending += printed[: self._room]
        self._room -= len(printed)
        if self._room < 0:
            self._pending += _DROPPED

    def take(self) -> str:
        """What was printed since the last call."""
        text = self._pending.decode(errors="replace")
        self._pending.clear()
        return text.replace("\0", "\ufffd")


def clean(text: str) -> str:
    """Without NULs or lone surrogates, which databases refuse."""
    return text.encode(errors="replace").decode().replace("\0", "\ufffd")


def read_reply(line: bytes, key: str) -> dict[str, Any]:
    """A reply that holds `key`. Raises the fault if the kit reported one instead."""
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
