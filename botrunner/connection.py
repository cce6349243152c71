"""Requests and replies between the runner and a sandboxed kit, under a limit of CPU time.

A kit first sends `{"ready": true}`. Nothing untrusted has run by then, so any earlier failure is ours.
"""

import os
import select
from collections.abc import Callable, Container
from time import monotonic
from typing import Any

from botrunner import limits
from botrunner.errors import FaultError, JobCancelledError, RunnerError
from botrunner.limit_monitor import LimitMonitor, exit_error
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log

_READ_BYTES = 64 * 1024
_START_MS = 2000
_EXIT_MS = 20
_RESEND_SECONDS = 0.001

Parser = Callable[[bytes], Any]
"""Is given all that arrives, and may `send` more, until it returns a reply other than None."""


class KitConnection:
    """The connection to one kit, whose process runs only during an exchange. Not thread-safe.

    An exchange is `begin`, `await_replies` and `reply`. After a FaultError or RunnerError, only `close` may be called.
    """

    def __init__(self, child: Child) -> None:
        self.log = Log()
        self.monitor = LimitMonitor(child)
        self.cpu_ms = 0.0
        """The CPU time of the last exchange; the first includes the start-up."""
        self._child = child
        self._channel = child.channel.fileno()
        # In this order, a poll that finds the reply also finds what was printed before it.
        self._open = [self._channel, child.output]
        self._unsent = b""
        self._received = b""
        self._room = self._reply_bytes = 0
        self._parse: Parser | None = None
        self._reply: Any = None
        self._fault: FaultError | None = None
        self._exit_status: int | None = None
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
        self._parse, self._received = parse, b""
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

    def send_and_await_exit(self, text: bytes) -> None:
        """Send a last message, and give the process a moment to exit by itself."""
        self.send(text)
        self._child.resume()
        hung_up = select.poll()
        hung_up.register(self._channel, select.POLLHUP)
        hung_up.poll(_EXIT_MS)

    def close(self) -> None:
        self._child.close()

    def _advance(self, ready: Container[int]) -> bool:
        """Read what is ready and check the limits. If that ends the exchange, stop the process and return True."""
        try:
            if self._child.output in ready:
                self.log.add(self._read(self._child.output))
            if self._channel not in ready or not self._accept(self._read(self._channel)):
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

    def _accept(self, received: bytes) -> bool:
        """Return whether these bytes complete the reply."""
        self._room -= len(received)
        if self._room < 0:
            raise FaultError("output", f"The reply is longer than {self._reply_bytes // 1024} KB.")
        if self._parse:
            self._reply = self._parse(received)
            return self._reply is not None
        self._reply = self._received = self._received + received
        return received.endswith(b"\n")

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

    def _read(self, descriptor: int) -> bytes:
        try:
            received = os.read(descriptor, _READ_BYTES)
        except ConnectionError:
            received = b""
        if not received:
            self._open.remove(descriptor)
        return received


def await_replies(connections: list[KitConnection]) -> None:
    """Wait until all of these exchanges have ended. Each process is stopped as soon as its own has."""
    while connections:
        poller, now = select.poll(), monotonic()
        seconds = 1.0
        for connection in connections:
            for descriptor in connection._open:
                poller.register(descriptor, select.POLLIN)
            due = _RESEND_SECONDS if connection._unsent else connection.monitor.next_check - now
            if due < seconds:
                seconds = due
        ready = dict(poller.poll(seconds * 1000 if seconds > 0 else 0))
        connections = [connection for connection in connections if not connection._advance(ready)]
