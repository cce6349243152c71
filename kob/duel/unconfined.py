"""Runs bots without a sandbox, for --no-sandbox. It lives here, where the server can't import it."""

import os
import signal
import socket
import subprocess
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import psutil

from botrunner.errors import RunnerError
from botrunner.runner import IsolationChoice, Runner
from botrunner.sandbox.child import Child, ProcessSpawner, open_streams
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace


class UnconfinedRunner(Runner):
    """A runner whose bots are ordinary processes."""

    def _open_spawner(self, hidden: Path | None, choice: IsolationChoice) -> ProcessSpawner:
        if os.name != "posix":
            raise RunnerError("on Windows, bots run only in WSL2")
        self._use_workspace(workspace := Workspace(hidden, confined=False))
        return _PlainSpawner(workspace)


class _PlainSpawner:
    """Starts a command as an ordinary process."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def spawn(self, command: Command) -> Child:
        with ExitStack() as until_ended, ExitStack() as until_started:
            channel, output, streams = open_streams(command, until_started, until_ended)
            started = subprocess.Popen(
                command.argv,
                **streams,
                cwd=command.folder or self._workspace.working_folder(until_ended, command),
                env={**os.environ, **command.environment},
                start_new_session=True,  # Ctrl-C is for us; a bot that got it would seem to have crashed.
                preexec_fn=_stack_setter(command.stack_bytes),
            )
            return _PlainChild(started, channel, output, until_ended.pop_all())


def _stack_setter(stack_bytes: int) -> Callable[[], None]:
    """Return a function that gives a process the stack of the sandbox, or as near as the system allows."""
    import resource  # Here, as Windows has none.

    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    size = stack_bytes if most == resource.RLIM_INFINITY else min(stack_bytes, most)

    def set_stack() -> None:
        with suppress(ValueError):  # macOS may refuse a size within the hard limit.
            resource.setrlimit(resource.RLIMIT_STACK, (size, most))

    return set_stack


class _PlainChild(Child):
    """An unsandboxed process, watched through psutil, as macOS has no /proc."""

    def __init__(self, started: subprocess.Popen[Any], channel: socket.socket, output: int, resources: ExitStack):
        super().__init__(started, started.pid, int, channel, output, resources)
        self._process = psutil.Process(started.pid)
        self._checked_ms = 0.0

    def pause(self) -> int:
        """Do nothing: if we were killed, a stopped process would stay for ever, but a waiting one exits."""
        return self.threads()

    def resume(self) -> None:
        """Do nothing, as it is never paused."""

    def close(self) -> None:
        if self.exit_status() is None:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)  # With whatever it started.
        super().close()

    def cpu_ms(self) -> float:
        with suppress(psutil.Error):
            times = self._process.cpu_times()
            self._cpu_ms = (times.user + times.system + times.children_user + times.children_system) * 1000
        return self._cpu_ms

    def threads(self) -> int:
        return 0

    def asleep(self) -> bool:
        """Return whether it used no CPU since the last call, as macOS reports a sleeping process as running."""
        before, self._checked_ms = self._checked_ms, self.cpu_ms()
        return self._checked_ms == before

    def sleeps_of_awake_threads(self) -> dict[str, int]:
        """Report one thread that never sleeps, so that only `asleep` decides."""
        return {"main": 0}
