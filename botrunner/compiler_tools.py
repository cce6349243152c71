"""Runs a compiler's programs, which know nothing of our protocol, each in a sandbox of its own."""

import os
import select
import time
from collections.abc import Iterable
from contextlib import closing

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.errors import FaultError, RunnerError
from botrunner.limit_monitor import LimitMonitor, exit_error
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.command import Command
from botrunner.untrusted import Log

_SANDBOX_FAILURES = ("bwrap: ", "Traceback ")


def run_tools(spawner: ProcessSpawner, commands: Iterable[Command]) -> str | None:
    """Run the commands in order, on one allowance of CPU time. If one fails, return what it printed."""
    used_ms = 0.0
    for command in commands:
        log = Log()
        with closing(spawner.spawn(command)) as child:
            try:
                status = _await_exit(child, used_ms, log)
                if status < 0:
                    raise exit_error(status, log.tail)
            except FaultError as error:
                raise CompileError.gave_up(error.detail) from error
            used_ms += child.cpu_ms()
        if status:
            printed = log.take()
            if printed.startswith(_SANDBOX_FAILURES):
                raise RunnerError(f"The sandbox did not start: {printed[-500:]}")
            return printed
    return None


def _await_exit(child: Child, used_ms: float, log: Log) -> int:
    monitor = LimitMonitor(child, -used_ms)
    monitor.begin(limits.COMPILE_MS, limits.COMPILE_MS)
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
