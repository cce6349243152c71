"""Services as a container or a process manager would run them."""

import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx


def environment(settings):
    return {name: value for name, value in os.environ.items() if not name.startswith("KOB_")} | settings


class Process:
    def __init__(self, command, settings, folder="/"):
        self._log = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self.popen = subprocess.Popen(
            command, env=environment(settings), cwd=folder, stdout=self._log, stderr=self._log
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.popen.send_signal(signal.SIGCONT)
        self.popen.terminate()
        self.popen.wait(60)
        self._log.close()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def answers(self, url):
        assert self.popen.poll() is None, self.log
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/healthz", trust_env=False).is_success
        return False
