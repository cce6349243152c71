"""One bot's process. It knows nothing of HTTP or of matches."""

from typing import Any

from botrunner import limits
from botrunner.connection import KitConnection
from botrunner.errors import FaultError
from botrunner.models import Decision
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log, check_answer, read_reply


class BotProcess:
    """A running bot.

    It is sent `{"load": code}` and `{"state": state}`. The kit answers the second, with `{"answer": ...}` or a fault.
    """

    def __init__(self, child: Child, code: bytes, wait_if_starved: bool = False) -> None:
        """Wait for the kit to be ready. `code` is JSON."""
        self.pid = child.pid
        self._connection = KitConnection(child, wait_if_starved)
        self._load = self._preamble = b'{"load":%b}\n' % code
        self._reusable = False
        self._matches = 1

    def reload(self) -> bool:
        """Begin another match on fresh code. Return False if the kit might keep something of the last."""
        if not self._reusable or self._matches == limits.MATCHES_PER_PROCESS:
            return False
        self._matches += 1
        self._preamble = self._load
        self._connection.log = Log()
        return True

    def move(self, state: bytes, time_ms: int) -> Decision:
        """Ask for a move, given the state as JSON. After a fault or a RunnerError, only `close` may be called."""
        connection = self._connection
        limit_ms = time_ms + (limits.FIRST_MOVE_EXTRA_MS if self._preamble else 0)
        try:
            answer, fault, detail = self._answer(state, time_ms, limit_ms), None, ""
        except FaultError as error:
            answer, fault, detail = None, error.fault, error.detail
        prints, dropped_bytes = connection.log.take_counted()
        return Decision(
            answer=answer,
            fault=fault,
            detail=detail,
            prints=prints,
            dropped_bytes=dropped_bytes,
            cpu_ms=round(connection.cpu_ms, 3),
            limit_ms=limit_ms,
        )

    def close(self) -> None:
        self._connection.close()

    def _answer(self, state: bytes, time_ms: int, limit_ms: int) -> Any:
        request, self._preamble = b'%b{"state":%b}\n' % (self._preamble, state), b""
        line = self._connection.ask(request, limit_ms, time_ms + limits.EXTRA_SLEEP_MS, limits.REPLY_BYTES)
        reply = read_reply(line, "answer")
        check_answer(reply["answer"])
        self._reusable = "reusable" in reply
        return reply["answer"]
