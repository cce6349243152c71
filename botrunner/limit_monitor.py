"""Enforces the limits on CPU time, sleep and threads, and tells a sleeping process from a starved one."""

import random
import signal
from time import monotonic

from botrunner import limits
from botrunner.errors import FaultError, JobCancelledError, RunnerError
from botrunner.python_crash import describe_crash
from botrunner.sandbox.child import Child
from botrunner.untrusted import clean

_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 0.02, 0.1
_WINDOW_SECONDS = 1
_LEAST_CPU_SHARE = 0.01
_UNREPORTED_SEGFAULT = (
    "It was ended by a signal: Segmentation fault. A likely cause is a stack overflow in a thread that it started."
)


class LimitMonitor:
    """Checks a process against its limits, one request after another. A starved process is waited for.

    Sleep is sampled: if the process is asleep at a check, the interval before that check counts as sleep.
    """

    def __init__(self, child: Child, charged_ms: float = 0) -> None:
        self.charged_ms = charged_ms
        """The process's CPU clock when the last request ended."""
        self.next_check = 0.0
        """When `check` is due, by the monotonic clock."""
        self._child = child
        self._cpu_ms = self._sleep_ms = 0
        self._began = self._slept = 0.0
        self._interval = self._until_check = _SHORTEST_INTERVAL
        self._window: tuple[float, float, dict[str, int]] | None = None
        """For an overdue request: when the latest window began, and the CPU clock and the threads' sleeps then."""
        self._wall_seconds = self._held_seconds = 0.0

    def begin(self, cpu_ms: int, sleep_ms: int) -> None:
        self._cpu_ms, self._sleep_ms, self._slept, self._window = cpu_ms, sleep_ms, 0.0, None
        self._began = now = monotonic()
        self.next_check = now + self._until_check

    def check(self) -> None:
        """Raise FaultError if a limit is passed, and JobCancelledError if nobody waits for the process."""
        if self._child.cancelled and self._child.cancelled.is_set():
            raise JobCancelledError
        now, clock_ms = monotonic(), self._child.cpu_ms()
        elapsed, used_ms = now - self._began, clock_ms - self.charged_ms
        self.enforce(used_ms, self._child.threads())
        if self._child.asleep():
            self._slept += self._interval
            self._held_seconds += self._interval + now - self.next_check
        if elapsed * 1000 > limits.overdue_ms(self._cpu_ms):
            self._count_short_sleeps(now, clock_ms)
        if min(self._slept * 1000, elapsed * 1000 - used_ms) > self._sleep_ms:
            raise FaultError("stalled", f"It slept or waited for more than {self._sleep_ms} ms.")
        # A long move is checked less often, or many at once would keep the runner busy.
        interval = min(elapsed / 8, _LONGEST_INTERVAL, (self._cpu_ms - used_ms) / 1000)
        # At a fixed interval, a sleeper could be awake for each check and pass for starved.
        self._interval = max(interval, _SHORTEST_INTERVAL) * random.uniform(0.5, 1.5)
        self.next_check = now + self._interval

    def end(self) -> float:
        """Return the request's CPU time."""
        now, clock_ms = monotonic(), self._child.cpu_ms()
        used_ms, self.charged_ms = clock_ms - self.charged_ms, clock_ms
        self._wall_seconds += now - self._began
        self._held_seconds += used_ms / 1000
        # The interval runs on into the next request, or sleeps shorter than it would never be sampled.
        self._until_check = self.next_check - now
        if not 0 < self._until_check < 1.5 * _SHORTEST_INTERVAL:
            self._interval = self._until_check = _SHORTEST_INTERVAL
        return used_ms

    def enforce(self, used_ms: float, threads: int) -> None:
        if used_ms > self._cpu_ms:
            raise FaultError("time", f"It used more than {self._cpu_ms} ms of CPU time.")
        if threads > limits.TASKS:
            raise FaultError("crash", f"It ran more than {limits.TASKS} threads.")

    def take_held_ms(self) -> float:
        """Return the time spent computing or asleep since the last call, which leaves out waiting for a core."""
        held = min(self._held_seconds, self._wall_seconds)
        self._held_seconds = self._wall_seconds = 0.0
        return held * 1000

    def _count_short_sleeps(self, now: float, clock_ms: float) -> None:
        """Count a window as sleep if the process hardly computed in it and every thread went to sleep.

        A bot that keeps sleeping for a microsecond, or writing to the disk, is nearly always seen waiting for the host.
        A starved one differs from it in having a thread that wanted to run throughout.
        """
        if self._window and now - self._window[0] < _WINDOW_SECONDS:
            return
        sleeps = self._child.sleeps_of_awake_threads()
        if self._window:
            began, earlier_ms, earlier_sleeps = self._window
            idle = (clock_ms - earlier_ms) / 1000 < _LEAST_CPU_SHARE * (now - began)
            if idle and sleeps.items().isdisjoint(earlier_sleeps.items()):
                self._slept += _WINDOW_SECONDS
                self._held_seconds += _WINDOW_SECONDS
        self._window = now, clock_ms, sleeps


def exit_error(status: int, last_prints: bytes) -> FaultError | RunnerError:
    """Return the error that an unexpected exit stands for."""
    if status == 0:
        return FaultError("crash", "It exited with status 0.", status)
    if status == -signal.SIGKILL:  # No bot can send it, even to itself.
        return RunnerError("The host killed a bot's process, perhaps for lack of memory.")
    # Some runtimes can only print that they have run out, and abort.
    if any(words in last_prints.lower() for words in (b"out of memory", b"memory exhausted", b"std::bad_alloc")):
        return FaultError("memory", "It ran out of memory.")
    if status == -signal.SIGSEGV:
        return FaultError("crash", clean(describe_crash(last_prints) or _UNREPORTED_SEGFAULT))
    if status < 0:
        return FaultError("crash", f"It was ended by a signal: {signal.strsignal(-status)}.")
    return FaultError("crash", f"It exited with status {status}.", status)
