"""A line each way with a kit in the sandbox, on a budget of CPU time.

A kit first says `{"ready": true}`. Nothing untrusted has run by then, so any earlier failure is ours.
"""

import os
import random
import select
import signal
import time

from botrunner import limits
from botrunner.errors import FaultError, RunnerError
from botrunner.sandbox.child import Child
from botrunner.untrusted import Log

_CHECK_SECONDS = 0.02
_READ_BYTES = 64 * 1024
_START_MS = 2000


class Conversation:
    """For one thread at a time. The process runs only during `ask`."""

    def __init__(self, child: Child) -> None:
        self.log = Log()
        self.cpu_ms = 0.0
        """What the last `ask` cost; the first pays for the start-up too."""
        self._child = child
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
        self._charged_ms = 0.0
        self.log = Log()

    def ask(self, request: bytes, cpu_ms: int, sleep_ms: int, reply_bytes: int) -> bytes:
        """After a FaultError or RunnerError, only `close` is left to do."""
        self._child.resume()
        try:
            self._unsent = memoryview(request)
            reply = self._await_reply(cpu_ms, sleep_ms, reply_bytes)
        finally:
            self._child.pause()
            total_ms = self._child.cpu_ms()
            self.cpu_ms, self._charged_ms = total_ms - self._charged_ms, total_ms
        self._enforce(self.cpu_ms, cpu_ms)
        return reply

    def close(self) -> None:
        self._child.close()

    def _await_reply(self, cpu_ms: int, sleep_ms: int, reply_bytes: int) -> bytes:
        reply = bytearray()
        began = time.monotonic()
        interval, slept = _CHECK_SECONDS, 0.0
        next_check = began + interval
        while True:
            # While a long request is still going out, we come back for it often.
            wait = 0.001 if self._unsent and not self._send() else next_check - time.monotonic()
            for descriptor, _ in self._poller.poll(max(wait, 0) * 1000):
                received = self._read(descriptor)
                if descriptor == self._child.output:
                    self.log.add(received)
                else:
                    reply += received
            if len(reply) > reply_bytes:
                raise FaultError("output", f"The reply is longer than {reply_bytes // 1024} KB.")
            if reply.endswith(b"\n"):
                return bytes(reply)

            now = time.monotonic()
            if now < next_check:
                continue
            self._require_alive()
            self._enforce(self._child.cpu_ms() - self._charged_ms, cpu_ms)
            slept += interval if self._child.asleep() else 0
            if slept * 1000 > sleep_ms:
                raise FaultError("stalled", f"It slept or waited for more than {sleep_ms} ms.")
            if (now - began) * 1000 > limits.patience_ms(cpu_ms):
                raise RunnerError("The host is too busy to give a bot its CPU time.")
            # At a fixed interval, a sleeper could be awake for each check and pass for starved.
            interval = _CHECK_SECONDS * random.uniform(0.5, 1.5)
            next_check = now + interval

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

    def _enforce(self, used_ms: float, cpu_ms: int) -> None:
        if used_ms > cpu_ms:
            raise FaultError("time", f"It used more than {cpu_ms} ms of CPU time.")
        if self._child.threads() > limits.TASKS:
            raise FaultError("crash", f"It ran more than {limits.TASKS} threads.")

    def _require_alive(self) -> None:
        status = self._child.exit_status()
        if status is None:
            return
        if status == -signal.SIGKILL:  # No bot can send it, even to itself.
            raise RunnerError("The host killed a bot's process, perhaps for lack of memory.")
        if status < 0:
            raise FaultError("crash", f"It was ended by a signal: {signal.strsignal(-status)}.")
        raise FaultError("crash", f"It exited with status {status}.")
