"""Isolation by Landlock: the process stays in the host's namespaces, but can open only what is listed."""

import ctypes
import os
import struct
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from botrunner import limits
from botrunner.errors import RunnerError
from botrunner.sandbox.command import DEVICES, INPUT_FILE, SYSTEM_TREES, Command
from botrunner.sandbox.isolation import Isolation, Launch
from botrunner.sandbox.libc import libc
from botrunner.sandbox.workspace import Workspace

_CREATE_RULESET, _ADD_RULE = 444, 445
_ASK_VERSION, _PATH_BENEATH = 1, 1
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_FILE_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
_FILE_RIGHTS_LATER = 16


class Landlock(Isolation):
    """Starts processes under a Landlock ruleset."""

    name = "landlock"

    def __init__(self, workspace: Workspace, version: int | None = None) -> None:
        """Use the kernel's version of Landlock, or an older one. Seccomp covers what the older ones lack."""
        self._workspace = workspace
        try:
            version = version or self._call(_CREATE_RULESET, 0, 0, _ASK_VERSION)
        except OSError as error:
            raise RunnerError(f"the kernel does not offer it ({error.strerror}); it needs Linux 5.13") from error
        self._file_rights = (1 << _FILE_RIGHTS_BY_VERSION.get(version, _FILE_RIGHTS_LATER)) - 1
        tcp = 0b11 if version >= 4 else 0
        signals_and_sockets = 0b11 if version >= 6 else 0
        self._handled = struct.pack("=QQQ", self._file_rights, tcp, signals_and_sockets)

    def prepare(self, command: Command, until_started: ExitStack, until_ended: ExitStack) -> Launch:
        folder = command.folder or self._workspace.working_folder(until_ended, command)
        ruleset = self._call(_CREATE_RULESET, self._handled, len(self._handled), 0)
        until_started.callback(os.close, ruleset)
        trees = {tree.resolve() for tree in (*SYSTEM_TREES, *command.trees)}
        hidden = self._workspace.hidden_folders
        self._allow(ruleset, _READ_DIR, filter(Path.is_dir, _paths_excluding(trees, hidden)))
        self._allow(ruleset, _READ_FILE | _EXECUTE, _paths_excluding(trees, (*hidden, *command.without)))
        self._allow(ruleset, _READ_FILE, DEVICES)
        self._allow(ruleset, _READ_FILE | _READ_DIR, [folder])
        writable = folder.iterdir() if command.folder else [folder / INPUT_FILE]
        self._allow(ruleset, _READ_FILE | _WRITE_FILE | _TRUNCATE, [*writable, Path(os.devnull)])
        # Here the limit counts all of the user's tasks, so it is only a backstop for the runner's own count.
        return Launch(_host_tasks() + limits.PROCESSES * limits.TASKS, (ruleset,), folder=folder, ruleset=ruleset)

    def find(self, launch: Launch, started: subprocess.Popen[bytes]) -> int:
        return started.pid

    def exit_status(self, returncode: int) -> int:
        return returncode

    def _allow(self, ruleset: int, rights: int, paths: Iterable[Path]) -> None:
        for path in paths:
            handle = os.open(path, os.O_PATH)
            try:
                self._call(_ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", rights & self._file_rights, handle), 0)
            finally:
                os.close(handle)

    def _call(self, *arguments: int | bytes) -> int:
        result: int = libc().syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
        if result < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        return result


def _paths_excluding(trees: Iterable[Path], closed: tuple[Path, ...]) -> Iterator[Path]:
    """Yield paths that cover `trees` but not the closed folders, since Landlock has no rules that deny."""
    ancestors = {parent for folder in closed for parent in folder.parents}
    pending = list(trees)
    while pending:
        path = pending.pop()
        if path in closed:
            continue
        if path in ancestors:
            pending += (entry for entry in path.iterdir() if not entry.is_symlink())
        else:
            yield path


def _host_tasks() -> int:
    _running, total = Path("/proc/loadavg").read_text().split()[3].split("/")
    return int(total)
