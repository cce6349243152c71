"""Isolation by namespaces: the process sees a read-only tree of its own, no network and no other process."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack

from botrunner import limits
from botrunner.errors import RunnerError
from botrunner.sandbox.command import DEVICES, INPUT_FILE, SYSTEM_TREES, Command
from botrunner.sandbox.isolation import Isolation, Launch
from botrunner.sandbox.workspace import Workspace

# The spawner has left the terminal's session already. With --new-session, the process would lose its CPU weight.
_OPTIONS = "--unshare-all --unshare-user --disable-userns --as-pid-1 --clearenv --die-with-parent"
_FOLDER = "/bot"


class Bubblewrap(Isolation):
    """Starts processes through `bwrap`."""

    name = "bubblewrap"

    def __init__(self, workspace: Workspace, confiner: Command) -> None:
        program = shutil.which("bwrap")
        if program is None:
            raise RunnerError("it is not installed")
        self._program = program
        self._workspace = workspace
        self._confiner = confiner

    def prepare(self, command: Command, until_started: ExitStack, until_ended: ExitStack) -> Launch:
        text, text_end = os.pipe()
        until_started.callback(os.close, text)
        with os.fdopen(text_end, "wb") as pipe:
            pipe.write(command.input_text)
        report, report_end = os.pipe()
        until_started.callback(os.close, report_end)
        until_ended.callback(os.close, report)

        wrapper = [self._program, *_OPTIONS.split(), "--hostname", "sandbox", "--info-fd", str(report_end)]
        for name, value in self._confiner.environment.items():
            wrapper += ["--setenv", name, value]
        wrapper += self._mounts(command)
        for device in map(str, DEVICES):
            wrapper += ["--dev-bind", device, device]
        if command.project and not command.folder:
            wrapper += ["--ro-bind", str(self._workspace.working_folder(until_ended, command)), _FOLDER]
        wrapper += ["--bind-data", str(text), f"{_FOLDER}/{INPUT_FILE}"]
        for file in command.folder.iterdir() if command.folder else ():
            wrapper += ["--bind", str(file), f"{_FOLDER}/{file.name}"]
        wrapper += ["--chdir", _FOLDER, "--remount-ro", "/", "--"]
        # In a user namespace of its own, the limit on tasks counts this process alone.
        # bwrap gets both ends of the report: a SIGPIPE would end it, and leave its child waiting for ever.
        return Launch(limits.TASKS, (text, report, report_end), tuple(wrapper), report=report)

    def find(self, launch: Launch, started: subprocess.Popen[bytes]) -> int:
        assert launch.report is not None
        with open(launch.report, "rb", closefd=False) as pipe:
            report = pipe.read()
        if not report:
            started.wait()
            return started.pid  # It failed early, and has printed why.
        return int(json.loads(report)["child-pid"])

    def exit_status(self, returncode: int) -> int:
        return 128 - returncode if 128 < returncode < 128 + signal.NSIG else returncode

    def _mounts(self, command: Command) -> list[str]:
        trees = {*SYSTEM_TREES, *self._confiner.trees, *command.trees}
        hidden = (*self._workspace.hidden_folders, *self._confiner.without, *command.without)
        closed = [folder for folder in hidden if folder.is_dir()]
        # A folder may show in several places, as /lib is often /usr/lib.
        covers = {
            tree / folder.relative_to(real)
            for tree, real in ((tree, tree.resolve()) for tree in trees)
            for folder in closed
            if folder.is_relative_to(real)
        }
        options: list[str] = []
        for path in sorted(trees | covers):  # parents first
            options += ["--tmpfs", str(path)] if path in covers else ["--ro-bind", str(path), str(path)]
        for path in covers:
            options += ["--remount-ro", str(path)]
        return options
