"""A sandboxed process, as the host sees it."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Protocol, TypedDict

from botrunner.sandbox.command import Command

_CPUCLOCK_SCHED = 2


class Child:
    def __init__(
        self,
        started: subprocess.Popen[bytes],
        pid: int,
        read_status: Callable[[int], int],
        channel: socket.socket,
        output: int,
        resources: ExitStack,
    ) -> None:
        self.pid = pid
        self.channel = channel
        """Its standard input, which carries replies too."""
        self.output = output
        """A pipe from its standard output and error."""
        self._started = started
        self._read_status = read_status
        self.resources = resources
        """Closed once it is gone."""
        self._tasks = Path(f"/proc/{pid}/task")
        self._clock = (~pid << 3) | _CPUCLOCK_SCHED  # what clock_getcpuclockid(3) gives
        self._cpu_ms = 0.0

    def pause(self) -> None:
        self._signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def close(self) -> None:
        """Returns once the process is gone."""
        self._signal(signal.SIGKILL)
        self._started.wait()
        self.resources.close()

    def exit_status(self) -> int | None:
        """Negative for a signal, and None while it lives."""
        returncode = self._started.poll()
        return None if returncode is None else self._read_status(returncode)

    def cpu_ms(self) -> float:
        """Of all its threads, since it started. Once it is gone, the last reading."""
        with suppress(OSError):
            self._cpu_ms = time.clock_gettime(self._clock) * 1000
        return self._cpu_ms

    def threads(self) -> int:
        try:
            return self._tasks.stat().st_nlink - 2
        except OSError:
            return 0

    def asleep(self) -> bool:
        """Whether every thread waits by its own choice, rather than for a core or the disk."""
        try:
            states = {(task / "stat").read_bytes().rpartition(b")")[2].split()[0] for task in self._tasks.iterdir()}
        except OSError:
            return False  # A thread has just ended, so it was running.
        return states <= {b"S", b"Z"}

    def _signal(self, number: int) -> None:
        if self._started.poll() is None:  # Otherwise the id may be another process's by now.
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


class Streams(TypedDict):
    stdin: int
    stdout: int
    stderr: int


def open_streams(until_started: ExitStack, until_ended: ExitStack) -> tuple[socket.socket, int, Streams]:
    """Our ends of a child's channel and output, and its own."""
    channel, channel_end = socket.socketpair()
    until_ended.enter_context(channel)
    until_started.enter_context(channel_end)
    output, output_end = os.pipe()
    until_ended.callback(os.close, output)
    until_started.callback(os.close, output_end)
    channel.setblocking(False)
    os.set_blocking(output, False)
    return channel, output, {"stdin": channel_end.fileno(), "stdout": output_end, "stderr": output_end}


class Spawns(Protocol):
    def spawn(self, command: Command) -> Child: ...
