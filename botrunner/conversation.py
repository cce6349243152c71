"""A line each way with a kit in the sandbox, on a budget of CPU time.

A kit first says `{"ready": true}`. Nothing untrusted has run by then, so any earlier failure is ours.
"""

import os
import select
from collections.abc import Callable
from typing import TypeVar

from botrunner import limits
from botrunner.errors import FaultError, RunnerError
from botrunner.referee import Referee, blame_exit
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log

_READ_BYTES = 64 * 1024
_START_MS = 2000
_LEAVE_MS = 20
_Reply = TypeVar("_Reply")


class Conversation:
    """For one thread at a time. The process runs only during an exchange."""

    def __init__(self, child: Child, patient: bool = False) -> None:
        self.log = Log()
        self.cpu_ms = 0.0
        """What the last exchange cost; the first pays for the start-up too."""
        self._child = child
        self._patient = patient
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
        """After a FaultError or RunnerError, only `close` is left to do."""
        parts = []

        def whole_line(received: bytes) -> bytes | None:
            parts.append(received)
            return b"".join(parts) if received.endswith(b"\n") else None

        return self.exchange(request, cpu_ms, sleep_ms, reply_bytes, whole_line)

    def exchange(
        self, request: bytes, cpu_ms: int, sleep_ms: int, reply_bytes: int, hear: Callable[[bytes], _Reply | None]
    ) -> _Reply:
        """Lasts until `hear`, which is given whatever comes and may `say` more, makes a reply of it."""
        referee = Referee(self._child, self._charged_ms, cpu_ms, sleep_ms, self._patient)
        self.say(request)  # First, so that it wakes only once.
        self._child.resume()
        try:
            reply = self._await_reply(referee, reply_bytes, hear)
        finally:
            self._child.pause()
            total_ms = self._child.cpu_ms()
            self.cpu_ms, self._charged_ms = total_ms - self._charged_ms, total_ms
        referee.enforce(self.cpu_ms)
        return reply

    def say(self, text: bytes) -> None:
        self._unsent = memoryview(bytes(self._unsent) + text)
        self._send()

    def take_leave(self, text: bytes) -> None:
        """Gives the process a moment to end by itself."""
        self.say(text)
        self._child.resume()
        hung_up = select.poll()
        hung_up.register(self._child.channel, select.POLLHUP)
        hung_up.poll(_LEAVE_MS)

    def close(self) -> None:
        self._child.close()

    def _await_reply(self, referee: Referee, reply_bytes: int, hear: Callable[[bytes], _Reply | None]) -> _Reply:
        heard, status = 0, None
        while True:
            # While a long request is still going out, we come back for it often.
            ready = self._poller.poll(1 if self._unsent and not self._send() else referee.wait_ms())
            said = b""
            for descriptor, _ in ready:
                if descriptor == self._child.output:
                    self.log.add(self._read(descriptor))
                else:
                    said = self._read(descriptor)
            if (heard := heard + len(said)) > reply_bytes:
                raise FaultError("output", f"The reply is longer than {reply_bytes // 1024} KB.")
            if (reply := hear(said)) is not None:
                return reply
            # Only now, as it may have written its last words between the poll before and its end.
            if status is not None:
                raise blame_exit(status, self.log.tail)
            if not referee.wait_ms() and (status := self._child.exit_status()) is None:
                referee.check()

    def _send(self) -> bool:
        """Whether all of the request has gone."""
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
