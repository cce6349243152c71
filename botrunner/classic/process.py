"""Plays a classic whole program, which is started anew for each move."""

import re
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic

import orjson

from botrunner import limits
from botrunner.connection import KitConnection
from botrunner.errors import FaultError
from botrunner.process import BotProcess, Move
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.command import Command
from botrunner.untrusted import clean, read_reply

_LAST_WORD = re.compile(rb"\S{1,20}\Z")
_NUMBER = re.compile(rb"-?\d{1,9}")
_NO_LINE = "This is a whole program for the classic snake line, which this game does not have. Define move(state)."


@dataclass(frozen=True)
class LineSpawner:
    """Starts a process with the line as its last argument and in its input file."""

    spawner: ProcessSpawner
    line: str

    def spawn(self, command: Command) -> Child:
        return self.spawner.spawn(replace(command, argv=(*command.argv, self.line), input_text=self.line.encode()))


class ClassicProcess(BotProcess):
    """A classic whole program, which runs as a Gomocup engine does. Its answer is the last word that it prints."""

    def __init__(self, spawn: Callable[[str], tuple[Child, bytes]]) -> None:
        """`spawn` starts the kit for a line, with its standard output on the channel, and returns it with the code."""
        self._spawn = spawn
        self._constants = {}
        self._takes_constants = False
        self._child: Child | None = None
        self._line = ""
        self._output = bytearray()
        self._held_ms = 0.0

    def reload(self) -> bool:
        return False

    def begin_move(self, state: bytes, time_ms: int) -> None:
        self._limit_ms = time_ms if self._line else time_ms + limits.FIRST_MOVE_EXTRA_MS
        self._line, self._output = orjson.loads(state).get("classic", ""), bytearray()
        child, code = self._spawn(self._line)
        self.connection = KitConnection(child)
        self._child = child
        self.connection.monitor.charged_ms = child.cpu_ms()  # It would pay for the sandbox's start on every move.
        request, sleep_ms = b'{"engine":%b}\n' % code, time_ms + limits.EXTRA_SLEEP_MS
        self.connection.begin(request, self._limit_ms, sleep_ms, limits.ENGINE_OUTPUT_BYTES, self._receive)

    def end_move(self) -> Move:
        try:
            return super().end_move()
        finally:
            self._held_ms += self.connection.monitor.take_held_ms()
            self.close()

    def take_held_ms(self) -> float:
        held_ms, self._held_ms = self._held_ms, 0.0
        return held_ms

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _receive(self, received: bytes) -> None:
        """Collect the output. The exchange ends only when the process does."""
        assert self._child
        if not received:
            self.connection.monitor.next_check = monotonic()
        elif b"\n" in received and b"\n" not in self._output:  # The kit is ready, and reads no more itself.
            self.connection.send(f"{self._line}\n".encode())
            with suppress(OSError):
                self._child.channel.shutdown(socket.SHUT_WR)
        self._output += received

    def _answer(self) -> int | str:
        assert self._child
        printed, marker, report = bytes(self._output).partition(b"\n")[2].partition(b'{"fault":')
        report, _, printed_later = report.partition(b"\n")
        printed += printed_later
        last = _LAST_WORD.search(printed.rstrip()[-100:])
        try:
            if not self._line:
                raise FaultError("crash", _NO_LINE)
            if marker:
                read_reply((marker + report)[: limits.REPLY_BYTES], "answer")  # Raises the kit's fault.
            self.connection.reply()
        except FaultError as error:
            if error.exit_status != 0:
                self.connection.log.add(printed)
                raise
        if not last:
            raise FaultError("invalid", "It ended without printing a move. Print a direction from 0 to 3 last.")
        self.connection.log.add(printed.rstrip().removesuffix(last[0]))
        self.connection.monitor.enforce(self.connection.cpu_ms, 0)
        return int(last[0]) if _NUMBER.fullmatch(last[0]) else clean(last[0].decode(errors="replace"))
