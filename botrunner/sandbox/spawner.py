"""Starts a command under an isolation, the seccomp filter and the resource limits."""

import marshal
import os
import platform
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from botrunner import limits
from botrunner.errors import RunnerError
from botrunner.priority import is_worker, set_session_niceness
from botrunner.sandbox.child import Child, open_streams
from botrunner.sandbox.command import Command
from botrunner.sandbox.isolation import Isolation, Launch
from botrunner.sandbox.seccomp import compile_filter
from botrunner.sandbox.workspace import Workspace

EXECVE_BY_ARCHITECTURE = {"x86_64": 59, "aarch64": 221}


def with_script(python: Command, script: Path) -> Command:
    return replace(python, argv=(*python.argv, str(script)), trees=(*python.trees, script))


def confiner_for(workspace: Workspace, python: Command) -> Command:
    return with_script(python, workspace.publish_compiled(Path(__file__).with_name("confine.py")))


@contextmanager
def orphan_killer(confiner: Command) -> Iterator[None]:
    """Run the process that kills half-started sandboxes once this block or this process has ended."""
    script = Path(__file__).with_name("orphan_killer.py")
    command = [sys.executable, "-I", "-S", str(script), confiner.argv[-1]]
    killer = subprocess.Popen(command, stdin=subprocess.PIPE, cwd="/", start_new_session=True)
    try:
        yield
    finally:
        killer.communicate(b"\n")  # Closing would not do, as a forked process may hold the pipe too.


def _setpriv(user: int) -> tuple[str, ...]:
    """Return the prefix that runs a command as this user and group, or nothing if util-linux's setpriv is missing."""
    if program := shutil.which("setpriv", path=os.defpath):
        prefix = program, f"--reuid={user}", f"--regid={user}", "--clear-groups", "--"
        if subprocess.run([*prefix, program, "--version"], capture_output=True).returncode == 0:
            return prefix
    return ()


class Spawner:
    """Starts sandboxed processes under one isolation."""

    def __init__(self, workspace: Workspace, confiner: Command, isolation: Isolation) -> None:
        self.isolation = isolation
        self._workspace = workspace
        # Popen can change user only by a full fork, which holds up all of our threads for milliseconds.
        self._setpriv = _setpriv(workspace.bot_user) if workspace.bot_user else ()
        self._user = None if self._setpriv else workspace.bot_user
        self.confiner = confiner
        self._exec_key = secrets.randbits(64)
        self._filter = compile_filter(self._exec_key, platform.machine())
        # The kernel kills a child when the thread that started it ends, so one lasting thread starts them all.
        # It does nothing else, or a live bot would wait behind the set-up of low-priority sandboxes.
        self._parent = ThreadPoolExecutor(1, "spawner")

    def __reduce__(self) -> tuple[object, ...]:
        """Give another process a spawner of its own, for the isolation that was verified here."""
        return _unpickle, (self._workspace, self.confiner, self.isolation)

    def spawn(self, command: Command) -> Child:
        try:
            return self._spawn(command)
        except (OSError, RuntimeError) as error:
            raise RunnerError(f"A sandbox could not be started: {error}") from error

    def close(self) -> None:
        """Kill every child that is left."""
        self._parent.shutdown()

    def _spawn(self, command: Command) -> Child:
        with ExitStack() as until_ended:
            with ExitStack() as until_started:
                channel, output, streams = open_streams(command, until_started, until_ended)
                launch = self.isolation.prepare(command, until_started, until_ended)
                config = until_started.enter_context(tempfile.TemporaryFile())
                config.write(self._config(command, launch))
                config.seek(0)
                start: Any = partial(
                    subprocess.Popen,
                    [*self._setpriv, *launch.wrapper, *self.confiner.argv, str(config.fileno())],
                    **streams,
                    pass_fds=(config.fileno(), *launch.descriptors),
                    cwd=launch.folder,
                    env={} if launch.wrapper else self.confiner.environment,
                    user=self._user,
                    group=self._user,
                    extra_groups=[] if self._user else None,
                    start_new_session=not is_worker(),
                )
                started: subprocess.Popen[bytes] = self._parent.submit(start).result()
            set_session_niceness(started.pid, command.niceness)
            pid = self.isolation.find(launch, started)
            return Child(started, pid, self.isolation.exit_status, channel, output, until_ended.pop_all())

    def _config(self, command: Command, launch: Launch) -> bytes:
        # Each further malloc arena would take 64 MB of the address space.
        environment = {"MALLOC_ARENA_MAX": "1", **command.environment}
        return marshal.dumps(
            {
                "argv": list(command.argv),
                "environment": [f"{name}={value}" for name, value in environment.items()],
                "niceness": command.niceness,
                "ruleset": launch.ruleset,
                "report": launch.report,
                "filter": self._filter,
                "execve": EXECVE_BY_ARCHITECTURE[platform.machine()],
                "exec_key": self._exec_key,
                "limits": {
                    "RLIMIT_AS": command.memory_mb * 2**20,
                    "RLIMIT_STACK": command.stack_bytes,
                    "RLIMIT_NPROC": launch.tasks,
                    "RLIMIT_NOFILE": limits.OPEN_FILES,
                    "RLIMIT_FSIZE": command.file_bytes,
                    "RLIMIT_CORE": 1,  # Unlike 0, this also keeps dumps from a crash reporter's pipe.
                },
            }
        )


_unpickled: dict[tuple[Path, str], Spawner] = {}


def _unpickle(workspace: Workspace, confiner: Command, isolation: Isolation) -> Spawner:
    """Return this process's one copy of a spawner, since each has a thread and a filter to compile."""
    key = workspace.path, isolation.name
    if key not in _unpickled:
        _unpickled[key] = Spawner(workspace, confiner, isolation)
    return _unpickled[key]
