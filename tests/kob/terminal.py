"""Runs `kob` and debuggers as a person at a terminal would."""

import os
import pty
import re
import select
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
from typer.testing import CliRunner

from kob.cli import app
from tests.botrunner.service import ROOT

KOB = [sys.executable, "-m", "kob"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "TERM": "dumb", "NO_COLOR": "1", "DEBUGINFOD_URLS": ""}


def kob(*arguments):
    """Run a command in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard, self._unread = process, keyboard, b""

    def expect(self, pattern):
        """Return what is printed up to the end of the pattern."""
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern.encode(), self._unread, re.S)):
            assert select.select([self._keyboard], [], [], max(deadline - time.monotonic(), 0))[0], self._unread
            try:
                self._unread += os.read(self._keyboard, 65536)
            except OSError:
                raise AssertionError(f"It ended without {pattern!r}:\n{self._unread.decode()}") from None
        printed, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return printed.decode()

    def type(self, line, then=""):
        os.write(self._keyboard, f"{line}\n".encode())
        return self.expect(then)


@contextmanager
def terminal(*command, cwd=None):
    keyboard, screen = pty.openpty()
    process = subprocess.Popen(
        list(map(str, command)), cwd=cwd, env=ENVIRONMENT, preexec_fn=lambda: os.login_tty(screen)
    )
    os.close(screen)
    try:
        yield Terminal(process, keyboard)
    finally:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children(recursive=True):
                child.kill()
        process.terminate()
        process.wait()
        os.close(keyboard)
