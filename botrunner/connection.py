"""Requests and replies between the runner and a sandboxed kit, under a limit of CPU time.

A kit first sends `{"ready": true}`. Nothing untrusted has run by then, so any earlier failure is ours.
"""

import os
import select
from collections.abc import Callable
from typing import TypeVar

from botrunner import limits
from botrunner.errors import FaultError, RunnerError
from botrunner.limit_monitor import LimitMonitor, exit_error
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log

_READ_BYTES = 64 * 1024
_START_MS = 2000
_EXIT_MS = 20
_Reply = TypeVar("_Reply")


class KitConnection:
    """The connection to one kit, whose process runs only during an exchange. Not thread-safe."""

    def __init__(self, child: Child, wait_if_starved: bool = False) -> None:
        self.log = Log()
        self.cpu_ms = 0.0
        """The CPU time of the last exchange; the first includes the start-up."""
        self._child = child
        self._wait_if_starved = wait_if_starved
        self._charged_ms = 0.0
        self._unsent = memoryview(b"")
        self._poller = select.poll()
        # In this order, a poll that finds the reply also finds what was printed before it.
        self._poller.register(child.channel, select.POLLIN)
        self._poller.register(child.output, select.POLLIN)
        try:
            self.ask(b"", _START_MS, _START_MS, limits.REPLY_BYTES)
        except (FaultError, RunnerError) as error:
            self.close()
            raise RunnerError(f"The sandbox did not start: {self.log.take().strip()[-500:] or error}") from error
        except BaseException:
            self.close()
            raise
        self._charged_ms = 0.0
        self.log = Log()

    def ask(self, request: bytes, cpu_ms: int, sleep_ms: int, reply_bytes: int) -> bytes:
        """Send a request and return the reply line. After a FaultError or RunnerError, only `close` may be called."""
        parts = []

        def whole_line(received: bytes) -> bytes | None:
            parts.append(received)
            return b"".join(parts) if received.endswith(b"\n") else None

        return self.exchange(request, cpu_ms, sleep_ms, reply_bytes, whole_line)

    def exchange(
        self, request: bytes, cpu_ms: int, sleep_ms: int, reply_bytes: int, parse: Callable[[bytes], _Reply | None]
    ) -> _Reply:
        """Send a request, and pass all that arrives to `parse` until it returns a reply. `parse` may `send` more."""
        monitor = LimitMonitor(self._child, self._charged_ms, cpu_ms, sleep_ms, self._wait_if_starved)
        self.send(request)  # First, so that it wakes only once.
        self._child.resume()
        try:
            reply = self._await_reply(monitor, reply_bytes, parse)
        finally:
            self._child.pause()
            total_ms = self._child.cpu_ms()
            self.cpu_ms, self._charged_ms = total_ms - self._charged_ms, total_ms
        monitor.enforce(self.cpu_ms)
        return reply

    def send(self, text: bytes) -> None:
        self._unsent = memoryview(bytes(self._unsent) + text)
        self._flush()

    def send_and_await_exit(self, text: bytes) -> None:
        """Send a last message, and give the process a moment to exit by itself."""
        self.send(text)
        self._child.resume()
        hung_up = select.poll()
        hung_up.register(self._child.channel, select.POLLHUP)
        hung_up.poll(_EXIT_MS)

    def close(self) -> None:
        self._child.close()

    def _await_reply(self, monitor: LimitMonitor, reply_bytes: int, parse: Callable[[bytes], _Reply | None]) -> _Reply:
        total_bytes, status = 0, None
        while True:
            # While a long request is still going out, we come back for it often.
            ready = self._poller.poll(1 if self._unsent and not self._flush() else monitor.wait_ms())
            received = b""
            for descriptor, _ in ready:
                if descriptor == self._child.output:
                    self.log.add(self._read(descriptor))
                else:
                    received = self._read(descriptor)
            if (total_bytes := total_bytes + len(received)) > reply_bytes:
                raise FaultError("output", f"The reply is longer than {reply_bytes // 1024} KB.")
            if (reply := parse(received)) is not None:
                return reply
            # Only now, as it may have written its reply between the poll before and its end.
            if status is not None:
                raise exit_error(status, self.log.tail)
            if not monitor.wait_ms() and (status := self._child.exit_status()) is None:
                monitor.check()

    def _flush(self) -> bool:
        """Send as much as the socket takes, and return whether the whole request has been sent."""
        try:
            self._unsent = self._unsent[self._child.channel.send(self._unsent) :]
        except BlockingIOError:
            return False
        except ConnectionError:
            self._unsent = memoryview(b"")
        return not self._unsent

    def _read(self, descriptor: int) -> bytes:
        try:
            received = os.read(descriptor, _READ_BYTES)
        except ConnectionError:
            received = b""
        if not received:
            self._poller.unregister(descriptor)
        return received
