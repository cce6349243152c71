"""Runs a compiler's programs, which know nothing of our protocol, each in a sandbox of its own."""

import os
import select
from collections.abc import Iterable
from contextlib import closing

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.errors import FaultError, RunnerError
from botrunner.referee import Referee, blame_exit
from botrunner.sandbox.child import Child, Spawns
from botrunner.sandbox.command import Command
from botrunner.untrusted import Log

_SANDBOX_FAILURES = ("bwrap: ", "Traceback ")


def run_tools(spawner: Spawns, commands: Iterable[Command]) -> str | None:
    """What the first one to fail printed, if any does. They share one allowance of CPU time."""
    used_ms = 0.0
    for command in commands:
        log = Log()
        with closing(spawner.spawn(command)) as child:
            try:
                status = _await_exit(child, Referee(child, -used_ms, limits.COMPILE_MS, limits.COMPILE_MS), log)
                if status < 0:
                    raise blame_exit(status, log.tail)
            except FaultError as error:
                raise CompileError.gave_up(error.detail) from error
            used_ms += child.cpu_ms()
        if status:
            printed = log.take()
            if printed.startswith(_SANDBOX_FAILURES):
                raise RunnerError(f"The sandbox did not start: {printed[-500:]}")
            return printed
    return None


def _await_exit(child: Child, referee: Referee, log: Log) -> int:
    poller = select.poll()
    poller.register(child.output, select.POLLIN)
    while True:
        status = child.exit_status()
        if poller.poll(referee.wait_ms() if status is None else 0):
            printed = os.read(child.output, limits.LOG_BYTES)
            log.add(printed)
            if not printed:
                poller.unregister(child.output)
        elif status is not None:
            return status
        if not referee.wait_ms():
            referee.check()
