"""Requests and replies between the runner and a sandboxed kit, under a limit of CPU time.

A kit first sends `{"ready": true}`. Nothing untrusted has run by then, so any earlier failure is ours.
"""

import math
import os
import select
from collections.abc import Callable
from functools import lru_cache
from time import monotonic, sleep
from typing import Any

from botrunner import limits
from botrunner.errors import FaultError, JobCancelledError, RunnerError
from botrunner.limit_monitor import LimitMonitor, exit_error
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log

_READ_BYTES = 64 * 1024
_FIRST_READ_BYTES = 256
_START_MS = 2000
_EXIT_MS = 20
_RESEND_SECONDS = 0.001
_IDLE_CPU_MS, _IDLE_SECONDS, _IDLE_CHECK_SECONDS = 5, 0.25, 0.0005

Parser = Callable[[bytes], Any]
"""Is given all that arrives, and may `send` more, until it returns a reply other than None."""


class KitConnection:
    """The connection to one kit, whose process runs only during an exchange. Not thread-safe.

    An exchange is `begin`, `await_replies` and `reply`. After a FaultError or RunnerError, only `close` may be called.
    """

    def __init__(self, child: Child, has_kit: bool = True) -> None:
        """Wait for the kit to be ready, unless the process is a program with none."""
        self.log = Log()
        self.monitor = LimitMonitor(child)
        self.cpu_ms = 0.0
        """The CPU time of the last exchange; the first includes the start-up."""
        self._child = child
        self._channel = child.channel.fileno()
        # In this order, a poll that finds the reply also finds what was printed before it.
        self._open: tuple[int, ...] = (self._channel, child.output)
        self._unsent = b""
        self._parts: list[bytes] = []
        self._room = self._reply_bytes = 0
        self._parse: Parser | None = None
        self._reply: Any = None
        self._fault: FaultError | None = None
        self._exit_status: int | None = None
        self.greeting = b""
        if not has_kit:
            return
        try:
            self.greeting = self.ask(b"", _START_MS, _START_MS, limits.REPLY_BYTES)
        except BaseException as error:
            self.close()
            if isinstance(error, JobCancelledError) or not isinstance(error, FaultError | RunnerError):
                raise
            raise RunnerError(f"The sandbox did not start: {self.log.take().strip()[-500:] or error}") from error
        self.monitor.charged_ms = 0.0
        self.log = Log()

    def ask(self, request: bytes, cpu_ms: int, sleep_ms: int, reply_bytes: int) -> bytes:
        """Send a request and return the reply line."""
        self.begin(request, cpu_ms, sleep_ms, reply_bytes)
        await_replies([self])
        line: bytes = self.reply()
        return line

    def begin(self, request: bytes, cpu_ms: int, sleep_ms: int, reply_bytes: int, parse: Parser | None = None) -> None:
        """Send a request and let the process run. With no parser, the reply is a line."""
        self._room = self._reply_bytes = reply_bytes
        self._parse = parse
        self.monitor.begin(cpu_ms, sleep_ms)
        self.send(request)  # First, so that it wakes only once.
        self._child.resume()

    def reply(self) -> Any:
        """Return the reply of the exchange that has ended, or raise its FaultError."""
        if self._fault:
            raise self._fault
        return self._reply

    def send(self, text: bytes) -> None:
        """Send as much as the socket takes, and keep the rest for later."""
        unsent = self._unsent + text
        try:
            self._unsent = unsent[self._child.channel.send(unsent) :]
        except BlockingIOError:
            self._unsent = unsent
        except ConnectionError:
            self._unsent = b""

    def await_idle(self) -> None:
        """Let the process run until all its threads wait, but only briefly. The next exchange is charged for it."""
        child = self._child
        child.resume()
        until_ms, deadline = child.cpu_ms() + _IDLE_CPU_MS, monotonic() + _IDLE_SECONDS
        while child.sleeps_of_awake_threads() and child.cpu_ms() < until_ms and monotonic() < deadline:
            sleep(_IDLE_CHECK_SECONDS)

    def send_and_await_exit(self, text: bytes) -> None:
        """Send a last message, and give the process a moment to exit by itself."""
        self.send(text)
        self._child.resume()
        hung_up = select.poll()
        hung_up.register(self._channel, select.POLLHUP)
        hung_up.poll(_EXIT_MS)

    def close(self) -> None:
        self._child.close()

    def _advance(self, ready: list[tuple[int, int]]) -> bool:
        """Read what is ready and check the limits. Return whether the exchange has ended."""
        try:
            replied = False
            for descriptor, _ in reversed(ready):  # Prints first, as they came before the reply.
                if descriptor == self._channel:
                    replied = self._receive()
                elif descriptor == self._child.output:
                    self.log.add(self._read(descriptor, _READ_BYTES))
            if not replied:
                self._check()
                return False
        except FaultError as fault:
            self._fault = fault
        threads = self._child.pause()
        self.cpu_ms = self.monitor.end()
        try:
            self.monitor.enforce(self.cpu_ms, threads)
        except FaultError as fault:
            self._fault = self._fault or fault
        return True

    def _receive(self) -> bool:
        """Read from the channel, and return whether that completes the reply."""
        # Most replies are short, and a small buffer is much cheaper to allocate.
        received = self._read(self._channel, _READ_BYTES if self._parse or self._parts else _FIRST_READ_BYTES)
        self._room -= len(received)
        if self._room < 0:
            raise FaultError("output", f"The reply is longer than {self._reply_bytes // 1024} KB.")
        if self._parse:
            self._reply = self._parse(received)
            return self._reply is not None
        if received[-1:] != b"\n":
            self._parts.append(received)
            return False
        self._reply = received
        if self._parts:
            self._reply, self._parts = b"".join([*self._parts, received]), []
        return True

    def _check(self) -> None:
        # Only after one more poll, as it may have written its reply between the poll before and its end.
        if self._exit_status is not None:
            raise exit_error(self._exit_status, self.log.tail)
        if self._unsent:
            self.send(b"")
        if monotonic() >= self.monitor.next_check:
            self._exit_status = self._child.exit_status()
            if self._exit_status is None:
                self.monitor.check()

    def _read(self, descriptor: int, size: int) -> bytes:
        try:
            received = os.read(descriptor, size)
        except ConnectionError:
            received = b""
        if not received:
            self._open = tuple(each for each in self._open if each != descriptor)
        return received


def await_replies(connections: list[KitConnection]) -> None:
    """Wait until all of these exchanges have ended. Each process is stopped as soon as it has replied."""
    while connections:
        descriptors: tuple[int, ...] = ()
        due = math.inf
        for connection in connections:
            descriptors += connection._open
            if connection._unsent:
                due = min(due, monotonic() + _RESEND_SECONDS)
            elif connection.monitor.next_check < due:
                due = connection.monitor.next_check
        wait_ms = (due - monotonic()) * 1000
        ready = _poller(descriptors).poll(wait_ms if wait_ms > 0 else 0)
        connections = [connection for connection in connections if not connection._advance(ready)]


@lru_cache(maxsize=1024)  # It holds only the numbers, so it still fits once they stand for other files.
def _poller(descriptors: tuple[int, ...]) -> "select.poll":
    poller = select.poll()
    for descriptor in descriptors:
        poller.register(descriptor, select.POLLIN)
    return poller
