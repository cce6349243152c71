"""One service's process, as the launcher keeps it alive."""

import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

log = logging.getLogger("launcher")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 10.0
_STEADY_SECONDS = 10
_STOP_SECONDS = 10


def service_command(name: str) -> list[str]:
    # -P keeps a folder such as ./games from shadowing ours.
    return [sys.executable, "-P", "-m", name]


class Child:
    _process: subprocess.Popen[bytes]
    _restart_at: float | None

    def __init__(self, name: str, environment: dict[str, str]) -> None:
        self.name, self._environment = name, environment
        self._pause = _FIRST_PAUSE
        self._start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def revive(self) -> None:
        """Restarts the service if it has died, waiting longer each time that it dies young."""
        if self.alive:
            return
        now = time.monotonic()
        if self._restart_at is None:
            self._sweep()
            steady = now - self._started_at > _STEADY_SECONDS
            self._pause = _FIRST_PAUSE if steady else min(2 * self._pause, _LONGEST_PAUSE)
            self._restart_at = now + self._pause
            log.warning("%s stopped (exit code %d); restarting it.", self.name, self._process.returncode)
        elif now >= self._restart_at:
            self._start()

    def ask_to_stop(self) -> None:
        self._process.terminate()

    def wait(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_STOP_SECONDS)
        if self._restart_at is None:
            self._sweep()

    def _start(self) -> None:
        self._started_at = time.monotonic()
        self._restart_at = None
        # In a session of its own, the service is spared the terminal's Ctrl-C and can be stopped in order.
        # It watches the pipe, or on Windows our process, so it also ends if we are killed.
        self._process = subprocess.Popen(
            service_command(self.name),
            env=self._environment,
            stdin=subprocess.DEVNULL if sys.platform == "win32" else subprocess.PIPE,
            start_new_session=True,
        )

    def _sweep(self) -> None:
        """Ends the process and whatever it started."""
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.communicate()
