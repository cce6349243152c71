"""Starts, restarts and stops the process of one service."""

import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

log = logging.getLogger("launcher")
_MIN_BACKOFF, _MAX_BACKOFF = 0.1, 10.0
_STEADY_SECONDS = 10
_STOP_SECONDS = 10


def service_command(name: str) -> list[str]:
    # -P keeps a folder such as ./games from shadowing ours.
    return [sys.executable, "-P", "-m", name]


class ServiceProcess:
    """A service that runs as a child of the launcher."""

    _process: subprocess.Popen[bytes]
    _restart_at: float | None

    def __init__(self, name: str, environment: dict[str, str]) -> None:
        self.name, self._environment = name, environment
        self._backoff = _MIN_BACKOFF
        self._start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def restart_if_dead(self) -> None:
        """Restart the service if it has died. The delay doubles each time that it dies soon after starting."""
        if self.alive:
            return
        now = time.monotonic()
        if self._restart_at is None:
            self._kill_process_group()
            steady = now - self._started_at > _STEADY_SECONDS
            self._backoff = _MIN_BACKOFF if steady else min(2 * self._backoff, _MAX_BACKOFF)
            self._restart_at = now + self._backoff
            log.warning("%s stopped (exit code %d); restarting it.", self.name, self._process.returncode)
        elif now >= self._restart_at:
            self._start()

    def terminate(self) -> None:
        self._process.terminate()

    def wait(self) -> None:
        """Wait for the service to stop, then kill whatever is left of it."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_STOP_SECONDS)
        if self._restart_at is None:
            self._kill_process_group()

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

    def _kill_process_group(self) -> None:
        """Kill the process, and end whatever it started."""
        self._process.kill()
        if sys.platform != "win32":
            # Not SIGKILL: a compiler has its temporary files to remove, and multiprocessing its semaphores.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGTERM)
                os.killpg(self._process.pid, signal.SIGCONT)
        self._process.communicate()
