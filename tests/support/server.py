"""A real `kob serve` on a free port."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import psutil

from kob.ports import reserve_port
from tests.support.databases import query_postgres

_RESERVED = ExitStack()
KOB = [sys.executable, "-m", "kob"]
QUICK = {"KOB_RATE_LIMITS": "off", "KOB_COUNTDOWN_MS": "0", "KOB_BOTRUNNER_SERIES_GIVE_WAY": "off"}
"""Settings that spare a test the rate limits and the waits."""


def free_port():
    return reserve_port(_RESERVED)


def wait_for(condition, seconds=60):
    """Poll the condition until it gives a true value, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"the condition was still false after {seconds} seconds"
        time.sleep(0.05)
    return value


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def paused(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


class Server:
    """The launcher and its four services, with their data and log in `folder`. `settings` are KOB_ variables."""

    def __init__(self, folder, command=KOB, **settings):
        self.data_dir, self._log = folder / "data", folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self._folder, self._command = folder, command
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("KOB_")} | settings

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self.http.close()

    def start(self):
        earlier_starts = self.log.count("Ctrl-C")
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", "--port", str(self.port), "--data-dir", str(self.data_dir)],
                env=self.environment,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )
        wait_for(lambda: self.log.count("Ctrl-C") > earlier_starts or self.process.poll() is not None)
        assert self.process.poll() is None, self.log

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def processes(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def service(self, name):
        """Return a service's process, or None while it is not running."""
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                if child.cmdline()[-1:] == [name]:
                    return child
        return None

    def kill(self, name):
        process = self.service(name)
        process.kill()
        wait_for(lambda: not is_running(process))

    def healthy(self):
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").status_code == 200
        return False

    def query(self, sql, *parameters):
        if url := self.environment.get("KOB_DATABASE_URL"):
            return query_postgres(url, sql, *parameters)
        with closing(sqlite3.connect(self.data_dir / "kob.sqlite3", timeout=20)) as database, database:
            return database.execute(sql, parameters).fetchall()
