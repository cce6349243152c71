"""A Gomocup engine's process, under the same limits as any other bot's."""

import re
from collections import deque
from functools import partial

import orjson

from botrunner import limits
from botrunner.connection import KitConnection
from botrunner.errors import FaultError
from botrunner.gomocup.manager import END, Dialogue, Manager
from botrunner.process import FLUSH_ADVICE, BotProcess
from botrunner.sandbox.child import Child
from botrunner.untrusted import read_reply
from games.interface import Json

_LINE_END = re.compile(rb"[\r\n]+")
_LOG_PREFIXES = (b"MESSAGE", b"DEBUG")
_KIT_FAULT = b'{"fault":'
_MAX_MEMORY = 160 * 2**20
"""What fits in one table beside the program in every language. Java's largest array is two thirds of its heap."""
_UNCONFINED_MAX_MEMORY = 350 * 2**20  # As at the Gomocup.
_TOLERANCE_MS = 250
"""How far a move may run over `timeout_turn`. Engines search until that is up, as other managers allow them more."""


class EngineProcess(BotProcess):
    """A running Gomocup engine.

    It is sent `{"engine": code}`. The kit reports ready again, and then runs the program on its own streams.
    """

    def __init__(self, child: Child, code: bytes | None, heap_bytes: int | None) -> None:
        """Wait for the kit to be ready. The child's standard output must be its channel. None is no heap limit."""
        super().__init__(child, code)
        self._preamble = b'{"engine":%b}\n' % code if code else b""
        self._takes_constants = False
        self._manager = Manager(min(heap_bytes, _MAX_MEMORY) if heap_bytes else _UNCONFINED_MAX_MEMORY)
        self._lines = _Lines(self.connection)
        self._listening = False
        self._threads = child.threads

    def close(self) -> None:
        if self._listening:
            self.connection.send_and_await_exit(END)
        super().close()

    def _request(self, preamble: bytes, state: bytes, time_ms: int) -> None:
        if self._listening:
            self._await_listening()
        dialogue = self._dialogue(preamble, orjson.loads(state), time_ms)
        self._limit_ms += _TOLERANCE_MS
        sleep_ms, self._listening = time_ms + self._extra_sleep_ms, False
        parse = partial(self._parse, dialogue)
        self.connection.begin(next(dialogue), self._limit_ms, sleep_ms, limits.ENGINE_OUTPUT_BYTES, parse)

    def _await_listening(self) -> None:
        """Let the thread that wrote the last move finish. Until it has, some engines drop all commands."""
        if self._threads() > 1:
            self.connection.await_idle()

    def _answer(self) -> list[int]:
        try:
            point: list[int] = self.connection.reply()
        except FaultError as error:
            if error.fault == "invalid":
                raise
            advice = f" {FLUSH_ADVICE}" if error.fault == "stalled" else ""
            detail = f"The engine did not answer {self._manager.awaited}.{advice}\n{error.detail}"
            raise FaultError(error.fault, detail) from error
        self._listening = True
        return point

    def _dialogue(self, preamble: bytes, state: Json, time_ms: int) -> Dialogue:
        if preamble:
            yield preamble  # Until the kit has replied, it might read what is meant for the engine.
        return (yield from self._manager.move(state, time_ms))

    def _parse(self, dialogue: Dialogue, received: bytes) -> list[int] | None:
        self._lines.add(received)
        while (reply := self._lines.next_reply()) is not None:
            try:
                self.connection.send(dialogue.send(reply))
            except StopIteration as end:
                point: list[int] = end.value
                return point
        return None


class _Lines:
    """Splits an engine's output into replies, and sends its MESSAGE and DEBUG lines to the log."""

    def __init__(self, connection: KitConnection) -> None:
        self._connection = connection
        self._whole: deque[bytes] = deque()
        self._unfinished = b""

    def add(self, received: bytes) -> None:
        *whole, self._unfinished = _LINE_END.split(self._unfinished + received)
        self._whole.extend(filter(None, map(bytes.strip, whole)))
        if len(self._unfinished) > limits.LOG_BYTES:
            raise FaultError("output", f"It wrote a line longer than {limits.LOG_BYTES // 1024} KB.")

    def next_reply(self) -> str | None:
        while self._whole:
            line = self._whole.popleft()
            if line.upper().startswith(_LOG_PREFIXES):
                self._connection.log.add(line + b"\n")
                continue
            if _KIT_FAULT in line:
                read_reply(line[line.index(_KIT_FAULT) :][: limits.REPLY_BYTES], "answer")  # Raises it.
            return line.decode(errors="replace")
        return None
