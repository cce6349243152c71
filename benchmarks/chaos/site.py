"""The site under test: its servers and databases, and what they leave behind."""

import os
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil

from benchmarks.load.servers import Servers
from tests.support.databases import Daemon, Postgres, Redis, query_postgres

SERVERS = {"default": 1, "cluster": 2}
"""How many `kob serve` each set-up runs."""
SERVICES = "backend", "botrunner", "matching", "sensitiveword"
DATABASES = "postgres", "redis"
PATIENCE_SECONDS = 150
"""How long the site may take, with no new fault, to restart a process, to get on with its work or to finish it."""


class Site:
    """One `kob serve` on SQLite, or two that share a PostgreSQL and a Redis. Each logs to a file in `logs`."""

    def __init__(self, setup: str, logs: Path, cleanup: ExitStack) -> None:
        self.temporary_folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="kob-chaos-")))
        """The servers' TMPDIR. Its name also tells their processes from all others on the machine."""
        self.temporary_folder.chmod(0o711)  # Bots may run as another user.
        cleanup.callback(self._kill_processes)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("KOB_")}
        # Otherwise duels and tournaments would stand still on a busy machine.
        environment |= {"TMPDIR": str(self.temporary_folder), "KOB_BOTRUNNER_SERIES_GIVE_WAY": "off"}
        self.databases: dict[str, Daemon] = {}
        self._database_url = None
        if setup == "cluster":
            postgres, redis = cleanup.enter_context(Postgres()), cleanup.enter_context(Redis())
            self.databases = {"postgres": postgres, "redis": redis}
            self._database_url = postgres.new_database()
            environment |= {"KOB_DATABASE_URL": self._database_url, "KOB_REDIS_URL": redis.url}
        self.servers = [
            Servers(1, cleanup, environment=environment, log=logs / f"server-{number}.log")
            for number in range(SERVERS[setup])
        ]
        self.ports = [server.ports[0] for server in self.servers]

    def is_healthy(self) -> bool:
        with suppress(httpx.TransportError):
            return all(httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).is_success for port in self.ports)
        return False

    def query(self, sql: str) -> list[tuple[Any, ...]]:
        if self._database_url:
            return query_postgres(self._database_url, sql)
        file = Path(self.servers[0].folders[0], "kob.sqlite3")
        with closing(sqlite3.connect(file, timeout=60)) as database, database:
            return database.execute(sql).fetchall()

    def stop(self) -> None:
        for server in self.servers:
            server.stop()

    def leftovers(self, wait_seconds: float = 30) -> list[str]:
        """Describe the servers' processes and temporary files that are still there after the wait."""
        deadline = time.monotonic() + wait_seconds
        while True:
            found = [f"process {each.pid}: {' '.join(each.info['cmdline'] or ())[:200]}" for each in self._processes()]
            found += [
                f"file {path.name}: {[each.name for each in path.glob('*')]}"
                for path in self.temporary_folder.iterdir()
            ]
            if not found or time.monotonic() >= deadline:
                return found
            time.sleep(0.2)

    def _processes(self) -> list[psutil.Process]:
        """Find the servers' processes, orphans included. A sandbox has no environment, but names the folder."""
        marker = str(self.temporary_folder)
        return [
            process
            for process in psutil.process_iter(["environ", "cmdline", "cwd"])
            if (process.info["environ"] or {}).get("TMPDIR") == marker
            or any(marker in text for text in [process.info["cwd"] or "", *(process.info["cmdline"] or ())])
        ]

    def _kill_processes(self) -> None:
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
