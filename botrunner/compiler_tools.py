"""Runs a compiler's programs, which know nothing of our protocol, each in a sandbox of its own."""

import os
import select
import time
from contextlib import closing

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.errors import FaultError, RunnerError
from botrunner.limit_monitor import LimitMonitor, exit_error
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.command import Command
from botrunner.untrusted import Log

_SANDBOX_FAILURES = ("bwrap: ", "Traceback ")


class ToolRunner:
    """Runs commands one after another, on one allowance of CPU time."""

    def __init__(self, spawner: ProcessSpawner, limit_ms: int) -> None:
        self._spawner = spawner
        self._limit_ms = limit_ms
        self._used_ms = 0.0

    def run(self, command: Command) -> str | None:
        """If the command fails, return what it printed. Raises CompileError if it passes a limit."""
        log = Log()
        with closing(self._spawner.spawn(command)) as child:
            monitor = LimitMonitor(child, -self._used_ms)
            monitor.begin(self._limit_ms, limits.COMPILE_MS)
            try:
                status = _await_exit(child, monitor, log)
                if status < 0:
                    raise exit_error(status, log.tail)
            except FaultError as error:
                raise CompileError.gave_up(error.detail) from error
            self._used_ms += child.cpu_ms()
        if not status:
            return None
        printed = log.take()
        if printed.startswith(_SANDBOX_FAILURES):
            raise RunnerError(f"The sandbox did not start: {printed[-500:]}")
        return printed


def _await_exit(child: Child, monitor: LimitMonitor, log: Log) -> int:
    poller = select.poll()
    poller.register(child.output, select.POLLIN)
    while True:
        status = child.exit_status()
        if poller.poll(max(monitor.next_check - time.monotonic(), 0) * 1000 if status is None else 0):
            printed = os.read(child.output, limits.LOG_BYTES)
            log.add(printed)
            if not printed:
                poller.unregister(child.output)
        elif status is not None:
            return status
        if time.monotonic() >= monitor.next_check:
            monitor.check()
