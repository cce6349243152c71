"""One bot's process. It knows nothing of HTTP or of matches."""

from typing import Any

from botrunner import limits
from botrunner.conversation import Conversation
from botrunner.errors import FaultError
from botrunner.models import Decision
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log, check_answer, read_reply


class BotProcess:
    """Sends `{"load": code}` and `{"state": state}`. The kit answers the second, with `{"answer": ...}` or a fault."""

    def __init__(self, child: Child, code: bytes, patient: bool = False) -> None:
        """`code` is JSON. A patient process is never given up on for being starved."""
        self.pid = child.pid
        self._conversation = Conversation(child, patient)
        self._load = self._preamble = b'{"load":%b}\n' % code
        self._reusable = False
        self._matches = 1

    def reload(self) -> bool:
        """Begins another match, on fresh code, if the kit can promise that nothing is left of the last."""
        if not self._reusable or self._matches == limits.MATCHES_PER_PROCESS:
            return False
        self._matches += 1
        self._preamble = self._load
        self._conversation.log = Log()
        return True

    def move(self, state: bytes, time_ms: int) -> Decision:
        """Takes the state as JSON. After a fault or a RunnerError, the process is fit only to be closed."""
        conversation = self._conversation
        limit_ms = time_ms + (limits.FIRST_MOVE_EXTRA_MS if self._preamble else 0)
        try:
            answer, fault, detail = self._answer(state, time_ms, limit_ms), None, ""
        except FaultError as error:
            answer, fault, detail = None, error.fault, error.detail
        prints, dropped_bytes = conversation.log.take_counted()
        return Decision(
            answer=answer,
            fault=fault,
            detail=detail,
            prints=prints,
            dropped_bytes=dropped_bytes,
            cpu_ms=round(conversation.cpu_ms, 3),
            limit_ms=limit_ms,
        )

    def close(self) -> None:
        self._conversation.close()

    def _answer(self, state: bytes, time_ms: int, limit_ms: int) -> Any:
        request, self._preamble = b'%b{"state":%b}\n' % (self._preamble, state), b""
        line = self._conversation.ask(request, limit_ms, time_ms + limits.EXTRA_SLEEP_MS, limits.REPLY_BYTES)
        reply = read_reply(line, "answer")
        check_answer(reply["answer"])
        self._reusable = "reusable" in reply
        return reply["answer"]
