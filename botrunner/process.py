"""One bot's process. It knows nothing of HTTP or of matches."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import orjson

from botrunner import limits
from botrunner.connection import KitConnection, await_replies
from botrunner.errors import FaultError
from botrunner.models import Decision, Fault
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log, check_answer, read_reply
from games.interface import Json

FLUSH_ADVICE = "End each reply with a newline, and flush standard output."


@dataclass
class Move:
    """A Decision's fields, unvalidated, since in a series building the model costs more than many a move."""

    answer: Any = None
    fault: Fault | None = None
    detail: str = ""
    prints: str = ""
    dropped_bytes: int = 0
    cpu_ms: float = 0
    limit_ms: int = 0

    def fields(self) -> dict[str, Any]:
        return vars(self) | {"cpu_ms": round(self.cpu_ms, 3)}


class BotProcess:
    """A running bot. After a fault or a RunnerError, only `close` may be called.

    It is sent `{"load": code}` and `{"state": state}`. The kit answers the second, with `{"answer": ...}` or a fault.
    """

    _extra_sleep_ms = limits.EXTRA_SLEEP_MS

    def __init__(self, child: Child, code: bytes | None) -> None:
        """Wait for the kit to be ready. `code` is JSON, or None for a program that runs without a kit."""
        self.pid = child.pid
        self.connection = KitConnection(child, has_kit=code is not None)
        self._preamble = b'{"load":%b}\n' % code if code else b""
        self._takes_constants = b'"constants"' in self.connection.greeting
        self._constants: Json = {}
        self._limit_ms = 0
        self._reusable = False
        self._matches = 1

    def reload(self) -> bool:
        """Begin another match on fresh code. Return False if the kit might keep something of the last."""
        if not self._reusable or self._matches == limits.MATCHES_PER_PROCESS:
            return False
        self._matches += 1
        self._preamble = b'{"reload":true}\n'
        self.connection.log = Log()
        return True

    def move(self, state: bytes, time_ms: int) -> Decision:
        """Ask for a move, given the state as JSON, and wait for it."""
        self.begin_move(state, time_ms)
        await_replies([self.connection])
        return Decision(**self.end_move().fields())

    def set_constants(self, state: Json, keys: Iterable[str]) -> None:
        """Before a match's first move, name the values that all of its states share, so that they are sent once."""
        constants = {key: state[key] for key in keys if key in state} if self._takes_constants else {}
        if constants != self._constants:
            self._constants = constants
            self._preamble += b'{"constants":%b}\n' % orjson.dumps(constants)

    def encode(self, state: Json) -> bytes:
        """Return the state as JSON, with null for each constant. It may change `state`."""
        for key in self._constants:
            state[key] = None
        return orjson.dumps(state)

    def begin_move(self, state: bytes, time_ms: int) -> None:
        """Ask for a move without waiting. `await_replies` and then `end_move` follow."""
        preamble, self._preamble = self._preamble, b""
        self._limit_ms = time_ms + limits.FIRST_MOVE_EXTRA_MS if preamble else time_ms
        self._request(preamble, state, time_ms)

    def end_move(self) -> Move:
        try:
            answer, fault, detail = self._answer(), None, ""
        except FaultError as error:
            answer, fault, detail = None, error.fault, error.detail
        prints, dropped_bytes = self.connection.log.take_counted()
        return Move(answer, fault, detail, prints, dropped_bytes, self.connection.cpu_ms, self._limit_ms)

    def take_held_ms(self) -> float:
        """Return the time spent computing or asleep on moves since the last call."""
        return self.connection.monitor.take_held_ms()

    def close(self) -> None:
        self.connection.close()

    def _request(self, preamble: bytes, state: bytes, time_ms: int) -> None:
        request = b"".join((preamble, b'{"state":', state, b"}\n"))
        self.connection.begin(request, self._limit_ms, time_ms + self._extra_sleep_ms, limits.REPLY_BYTES)

    def _answer(self) -> Any:
        answer, self._reusable = _read_answer(self.connection.reply())
        return answer


@lru_cache(maxsize=512)  # A game has few different answers, and nothing changes one.
def _read_answer(line: bytes) -> tuple[Any, bool]:
    """Return a reply's answer, and whether the kit says that its process can be reused."""
    reply = read_reply(line, "answer")
    check_answer(reply["answer"])
    return reply["answer"], "reusable" in reply
