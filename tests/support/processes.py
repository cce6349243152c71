"""Services as a container or a process manager would run them."""

import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx

_HTTP = httpx.Client(trust_env=False)  # Shared, because making one for each poll would take half a core.


def environment(settings):
    return {name: value for name, value in os.environ.items() if not name.startswith("KOB_")} | settings


class Process:
    """One command, run with only the given KOB_ variables and with its output in a log."""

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
            return _HTTP.get(f"{url}/healthz", headers={"Connection": "close"}).is_success
        return False
