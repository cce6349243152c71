"""Enforces the limits on CPU time, sleep and threads, and tells a sleeping process from a starved one."""

import random
import signal
import time

from botrunner import limits
from botrunner.errors import FaultError, RunnerError
from botrunner.sandbox.child import Child

_CHECK_SECONDS = 0.02


class LimitMonitor:
    """Checks a process against its limits during one request."""

    def __init__(
        self, child: Child, charged_ms: float, cpu_ms: int, sleep_ms: int, wait_if_starved: bool = False
    ) -> None:
        self._child, self._charged_ms = child, charged_ms
        self._cpu_ms, self._sleep_ms, self._wait_if_starved = cpu_ms, sleep_ms, wait_if_starved
        self._began = self._checked = time.monotonic()
        self._interval, self._slept = _CHECK_SECONDS, 0.0

    def wait_ms(self) -> float:
        """Return the time until the next check is due."""
        return max(self._checked + self._interval - time.monotonic(), 0) * 1000

    def check(self) -> None:
        self._checked = time.monotonic()
        self.enforce(self._child.cpu_ms() - self._charged_ms)
        self._slept += self._interval if self._child.asleep() else 0
        if self._slept * 1000 > self._sleep_ms:
            raise FaultError("stalled", f"It slept or waited for more than {self._sleep_ms} ms.")
        if not self._wait_if_starved and (self._checked - self._began) * 1000 > limits.starvation_limit_ms(
            self._cpu_ms
        ):
            raise RunnerError("The host is too busy to give a bot its CPU time.")
        # At a fixed interval, a sleeper could be awake for each check and pass for starved.
        self._interval = _CHECK_SECONDS * random.uniform(0.5, 1.5)

    def enforce(self, used_ms: float) -> None:
        if used_ms > self._cpu_ms:
            raise FaultError("time", f"It used more than {self._cpu_ms} ms of CPU time.")
        if self._child.threads() > limits.TASKS:
            raise FaultError("crash", f"It ran more than {limits.TASKS} threads.")


def exit_error(status: int, last_prints: bytes) -> FaultError | RunnerError:
    """Return the error that an unexpected exit stands for."""
    if status == -signal.SIGKILL:  # No bot can send it, even to itself.
        return RunnerError("The host killed a bot's process, perhaps for lack of memory.")
    # Some runtimes can only print that they have run out, and abort.
    if any(words in last_prints.lower() for words in (b"out of memory", b"memory exhausted", b"std::bad_alloc")):
        return FaultError("memory", "It ran out of memory.")
    if status < 0:
        return FaultError("crash", f"It was ended by a signal: {signal.strsignal(-status)}.")
    return FaultError("crash", f"It exited with status {status}.")
