"""A sandboxed process, as the host sees it."""

import os
import platform
import select
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Protocol, TypedDict

from botrunner.sandbox.command import Command
from botrunner.sandbox.libc import libc

_CPUCLOCK_SCHED = 2
_ASLEEP = (b"S", b"Z")
_TGKILL_BY_ARCHITECTURE = {"x86_64": 234, "aarch64": 131}


def cpu_clock(pid: int) -> int:
    """Return the id of a process's CPU clock, as clock_getcpuclockid(3) would."""
    return (~pid << 3) | _CPUCLOCK_SCHED


class Child:
    """The handle of a sandboxed process."""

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
        """A pipe from its standard error and, as a rule, its standard output."""
        self._started = started
        self._read_status = read_status
        self.resources = resources
        """What to close once the process is gone."""
        self.cancelled: threading.Event | None = None
        """Set once nobody waits for it."""
        self._clock = cpu_clock(pid)
        self._cpu_ms = 0.0
        self._wrapper_stopped = False
        # Unlike the id, this never comes to stand for another process.
        self._tasks_handle: int | None = None
        with suppress(FileNotFoundError):
            self._tasks_handle = os.open(f"/proc/{pid}/task", os.O_RDONLY)
            resources.callback(os.close, self._tasks_handle)
        self._pidfd: int | None = None
        with suppress(OSError, AttributeError):  # It needs Linux 5.3, and a Python that was built for that.
            self._pidfd = os.pidfd_open(pid)
            resources.callback(os.close, self._pidfd)

    def pause(self) -> int:
        """Stop the process, and return the number of its threads."""
        # A wrapper would be woken for nothing each time that its child stops or goes on.
        if not self._wrapper_stopped and self.pid != self._started.pid:
            self._started.send_signal(signal.SIGSTOP)
            self._wrapper_stopped = True
        if (threads := self.threads()) == 1:
            self._signal(signal.SIGSTOP)
        elif self._tasks_handle is not None:
            # A signal to the process goes to one thread, and the others would run on until that one got a core.
            with suppress(OSError):
                for thread in os.listdir(self._tasks_handle):  # noqa: PTH208
                    libc().syscall(_TGKILL_BY_ARCHITECTURE[platform.machine()], self.pid, int(thread), signal.SIGSTOP)
        return threads

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def close(self) -> None:
        """Kill the process, and wait until it is gone."""
        self._signal(signal.SIGKILL)
        self._resume_wrapper()
        self._started.wait()
        self._tasks_handle = self._pidfd = None
        self.resources.close()

    def exit_status(self) -> int | None:
        """Return the exit status, negative for a signal, or None while the process lives."""
        if self._pidfd is not None and self._started.returncode is None:
            ended = select.poll()
            ended.register(self._pidfd, select.POLLIN)
            if not ended.poll(0):
                return None
            self.cpu_ms()  # Once it is reaped, its clock is gone.
        self._resume_wrapper()
        returncode = self._started.poll()
        return None if returncode is None else self._read_status(returncode)

    def cpu_ms(self) -> float:
        """Return the CPU time of all its threads since it started; once it is gone, the last reading."""
        try:  # noqa: SIM105 (this is on every move's path, where `suppress` shows)
            self._cpu_ms = time.clock_gettime(self._clock) * 1000
        except OSError:
            pass
        return self._cpu_ms

    def threads(self) -> int:
        """Return the number of its threads, which is zero once it has been reaped."""
        return 0 if self._tasks_handle is None else os.fstat(self._tasks_handle).st_nlink - 2

    def asleep(self) -> bool:
        """Return whether every thread waits by its own choice, rather than for a core or the disk."""
        try:
            if not all(stat.rpartition(b") ")[2].startswith(_ASLEEP) for _, stat in self._thread_files("stat")):
                return False
        except OSError:
            return False  # A thread has just ended, so it was running.
        try:
            return not self.channel.recv(1, socket.MSG_PEEK)  # If it has just replied, it only waits for us.
        except OSError:
            return True

    def sleeps_of_awake_threads(self) -> dict[str, int]:
        """Return how often each thread that is not asleep now has ever gone to sleep, by its id."""
        sleeps = {}
        with suppress(OSError):
            for thread, status in self._thread_files("status"):
                if not status.partition(b"\nState:\t")[2].startswith(_ASLEEP):
                    sleeps[thread] = int(status.partition(b"\nvoluntary_ctxt_switches:")[2].split()[0])
        return sleeps

    def _thread_files(self, name: str) -> Iterator[tuple[str, bytes]]:
        """Yield each thread's id and its file of this name in /proc."""
        for thread in os.listdir(self._tasks_handle) if self._tasks_handle is not None else ():  # noqa: PTH208
            file = os.open(f"{thread}/{name}", os.O_RDONLY, dir_fd=self._tasks_handle)
            try:
                content = os.read(file, 16 * 1024)
            finally:
                os.close(file)
            yield thread, content

    def _resume_wrapper(self) -> None:
        if self._wrapper_stopped:
            self._wrapper_stopped = False
            self._started.send_signal(signal.SIGCONT)

    def _signal(self, number: int) -> None:
        try:
            if self._pidfd is not None:
                signal.pidfd_send_signal(self._pidfd, number)
            elif self.threads():  # Otherwise the id may be another process's by now.
                os.kill(self.pid, number)
        except ProcessLookupError:
            return


class Streams(TypedDict):
    """A child's standard streams, as arguments for Popen."""

    stdin: int
    stdout: int
    stderr: int


def open_streams(
    command: Command, until_started: ExitStack, until_ended: ExitStack
) -> tuple[socket.socket, int, Streams]:
    """Return our ends of a child's channel and output, and the child's ends."""
    channel, channel_end = socket.socketpair()
    until_ended.enter_context(channel)
    until_started.enter_context(channel_end)
    output, output_end = os.pipe()
    until_ended.callback(os.close, output)
    until_started.callback(os.close, output_end)
    channel.setblocking(False)
    os.set_blocking(output, False)
    stdout = channel_end.fileno() if command.stdout_replies else output_end
    return channel, output, {"stdin": channel_end.fileno(), "stdout": stdout, "stderr": output_end}


class ProcessSpawner(Protocol):
    """Anything that starts a command, in the sandbox or not."""

    def spawn(self, command: Command) -> Child: ...
