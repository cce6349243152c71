"""Starts real `kob serve` commands on temporary data folders, and measures what their processes use."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import httpx
import psutil

from kob.ports import reserve_port

_SETTINGS = {"KOB_RATE_LIMITS": "off", "KOB_LADDER_LIMITS": "off", "KOB_COUNTDOWN_MS": "0"}
_START_SECONDS, _STOP_SECONDS = 120, 30


@dataclass
class Usage:
    """The resources that all of the servers' processes use together."""

    cpu_seconds: float = 0
    resident_kb: int = 0
    anonymous_kb: int = 0
    """Resident memory without the pages of files, which the kernel may drop at any time and so hide growth."""
    descriptors: int = 0
    processes: int = 0


class Servers:
    """The servers under test.

    They inherit other KOB_* settings, so they may share a PostgreSQL and a Redis, whose use is not counted.
    Each starts on an empty data folder, or on a copy of `data`. With `log`, their messages go to that file.
    """

    def __init__(
        self,
        count: int,
        cleanup: ExitStack,
        data: Path | None = None,
        environment: Mapping[str, str] = os.environ,
        log: Path | None = None,
    ) -> None:
        if count > 1 and not (environment.get("KOB_DATABASE_URL") and environment.get("KOB_REDIS_URL")):
            sys.exit("Several backends need KOB_DATABASE_URL and KOB_REDIS_URL.")
        self.ports = [reserve_port(cleanup) for _ in range(count)]
        self.folders = [_data_folder(data, cleanup) for _ in range(count)]
        output = cleanup.enter_context(log.open("ab")) if log else None
        self._launchers = [
            _launch(port, folder, environment, output, cleanup)
            for port, folder in zip(self.ports, self.folders, strict=True)
        ]

    def stop(self) -> None:
        """Stop the servers as an operator would. Whatever they leave running is not killed."""
        for launcher in self._launchers:
            launcher.terminate()
            launcher.wait(_STOP_SECONDS)

    def stop_and_copy(self, target: Path) -> None:
        """Stop the servers, and copy the first one's data folder."""
        for launcher in self._launchers:
            _stop(launcher)
        shutil.copytree(self.folders[0], target, dirs_exist_ok=True)

    def usage(self) -> Usage:
        total = Usage()
        for launcher in self._launchers:
            for process in _process_tree(launcher):
                with suppress(psutil.NoSuchProcess), process.oneshot():
                    total.cpu_seconds += sum(process.cpu_times()[:4])  # With its children that have ended.
                    memory = process.memory_info()
                    total.resident_kb += memory.rss // 1024
                    total.anonymous_kb += (memory.rss - memory.shared) // 1024
                    total.processes += 1
                    with suppress(psutil.AccessDenied):  # A process may hide its files, as a sandbox does.
                        total.descriptors += process.num_fds()
        return total

    def services(self, name: str) -> list[psutil.Process]:
        """Return the running processes of a service, such as "backend"."""
        found = []
        for launcher in self._launchers:
            for child in launcher.children():
                with suppress(psutil.NoSuchProcess):
                    found += [child] if name in child.cmdline() else []
        return found

    def backend_pids(self) -> list[int]:
        return [process.pid for process in self.services("backend")]


def _data_folder(data: Path | None, cleanup: ExitStack) -> str:
    folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="kob-bench-"))
    if data:
        shutil.copytree(data, folder, dirs_exist_ok=True)
    return folder


def _launch(
    port: int, folder: str, environment: Mapping[str, str], log: BinaryIO | None, cleanup: ExitStack
) -> psutil.Popen:
    command = [sys.executable, "-m", "kob", "serve", "--port", str(port), "--data-dir", folder]
    launcher = psutil.Popen(command, env={**environment, **_SETTINGS}, stdout=subprocess.DEVNULL, stderr=log)
    cleanup.callback(_stop, launcher)
    deadline = time.monotonic() + _START_SECONDS
    with httpx.Client(trust_env=False) as http:
        while launcher.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                http.get(f"http://127.0.0.1:{port}/healthz").raise_for_status()
                return launcher
            time.sleep(0.1)
    sys.exit("The server did not start.")


def _stop(launcher: psutil.Popen) -> None:
    processes = _process_tree(launcher)
    with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
        launcher.terminate()
        launcher.wait(_STOP_SECONDS)
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _process_tree(launcher: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        return [launcher, *launcher.children(recursive=True)]
    return []
