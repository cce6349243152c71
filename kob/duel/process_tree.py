"""A command's process and all that it starts, timed, stopped and ended as one."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, cast

import psutil

from botrunner.sandbox.child import Child, cpu_clock

_EXIT_SECONDS = 0.25


class _Pipes:
    """A command's input and output, in place of a socket, which programs could not open as /dev/stdin."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._stdin = stdin
        self.fileno = stdout.fileno

    def send(self, data: bytes) -> int:
        return os.write(self._stdin.fileno(), data)


class ProcessTree(Child):
    """An unconfined command, with every process that is in its session or a child of one of its processes."""

    def __init__(self, argv: Sequence[str]) -> None:
        """Start the command. Raises OSError."""
        self._known_pids = set(psutil.pids())
        self._members: dict[int, psutil.Process] = {}
        """By id, with parents before their children."""
        self._orphan_ms: dict[int, float] = {}
        """The CPU time of members whose parent is none, since no other member inherits it when they end."""
        self._ended_ms = self._checked_ms = 0.0
        self._stopped = False
        pipe = subprocess.PIPE
        # In a session of its own, as Ctrl-C is for us; a bot that got it would seem to have crashed.
        started = subprocess.Popen(argv, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        try:
            assert started.stdin and started.stdout and started.stderr  # noqa: PT018
            resources = ExitStack()
            for stream in (started.stdin, started.stdout, started.stderr):
                os.set_blocking(resources.enter_context(stream).fileno(), False)
            self._stdin = started.stdin
            channel = cast(socket.socket, _Pipes(started.stdin, started.stdout))
            super().__init__(started, started.pid, int, channel, started.stderr.fileno(), resources)
        except BaseException:
            os.killpg(started.pid, signal.SIGKILL)
            raise

    def pause(self) -> int:
        """Stop it only if it goes on computing: if we were killed, a stopped process would stay for ever."""
        if not self.asleep():
            self._stopped = True
            self._signal_members(signal.SIGSTOP)
        return self.threads()

    def resume(self) -> None:
        if self._stopped:
            self._stopped = False
            self._signal_members(signal.SIGCONT)

    def end_input_and_await_exit(self) -> None:
        """Close its standard input, and give it a moment to exit by itself."""
        self._stdin.close()
        self.resume()
        with suppress(subprocess.TimeoutExpired):
            self._started.wait(_EXIT_SECONDS)

    def close(self) -> None:
        try:
            self._kill_members()
        except BaseException:  # Ctrl-C must not leave them stopped.
            self._kill_members()
            raise
        super().close()

    def cpu_ms(self) -> float:
        """Return the CPU time of all its processes, those that have ended too."""
        self._find_members()
        total_ms = 0.0
        for pid, process in list(self._members.items()):
            try:
                with process.oneshot():
                    times, parent = process.cpu_times(), process.ppid()
                # psutil counts in hundredths of a second on Linux, which is too coarse for short moves.
                own = time.clock_gettime(cpu_clock(pid)) if sys.platform == "linux" else times.user + times.system
            except (psutil.Error, OSError):
                del self._members[pid]
                self._ended_ms += self._orphan_ms.pop(pid, 0)
                continue
            used_ms = (own + times.children_user + times.children_system) * 1000
            total_ms += used_ms
            if parent not in self._members:
                self._orphan_ms[pid] = used_ms
        # The sum dips when a child ends after its parent was read.
        self._cpu_ms = max(self._cpu_ms, total_ms + self._ended_ms)
        return self._cpu_ms

    def threads(self) -> int:
        """Report none, so that there is no limit on them."""
        return 0

    def asleep(self) -> bool:
        if sys.platform != "linux":  # macOS reports a sleeping process as running.
            before, self._checked_ms = self._checked_ms, self.cpu_ms()
            return self._checked_ms == before
        self._find_members()
        for pid in self._members:
            with suppress(OSError):
                for thread in Path(f"/proc/{pid}/task").iterdir():
                    if (thread / "stat").read_bytes().rpartition(b") ")[2][:1] not in b"SZ":
                        return False
        return True

    def sleeps_of_awake_threads(self) -> dict[str, int]:
        """Report one thread that never sleeps while any is awake, so that only `asleep` decides."""
        return {} if self.asleep() else {"any": 0}

    def _find_members(self) -> bool:
        """Look at the processes that have started since the last call, and return whether any is the command's."""
        pids, count = set(psutil.pids()), len(self._members)
        for pid in sorted(pids - self._known_pids):
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if os.getsid(pid) == self.pid or process.ppid() in self._members:
                    self._members[pid] = process
        self._known_pids = pids
        return len(self._members) > count

    def _kill_members(self) -> None:
        # A stopped process can start no other, and its children still have it as their parent.
        while True:
            self._signal_members(signal.SIGSTOP)
            if not self._find_members():
                break
        self._signal_members(signal.SIGKILL)

    def _signal_members(self, number: int) -> None:
        for process in self._members.values():
            with suppress(psutil.Error):
                process.send_signal(number)  # It checks that the id has not passed to another process.
