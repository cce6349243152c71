"""Real PostgreSQL and Redis servers, private and on free loopback ports. Use each in a `with`. Benchmarks do too."""

import asyncio
import itertools
import os
import pwd
import re
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

import asyncpg
import psutil

from kob.ports import reserve_port
from tests.support.needs import need


def query_postgres(url: str, sql: str, *parameters: object) -> list[tuple[Any, ...]]:
    """Run a query and return its rows. A parameter is SQLite's `?`, so that one query serves both databases."""
    numbers = itertools.count(1)

    async def run() -> list[tuple[Any, ...]]:
        connection = await asyncpg.connect(url, timeout=20)
        try:
            rows = await connection.fetch(re.sub(r"\?", lambda _: f"${next(numbers)}", sql), *parameters)
            return [tuple(row) for row in rows]
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:  # The caller's thread may have a loop running.
        return thread.submit(asyncio.run, run()).result()


class Daemon(ABC):
    """A server process with a temporary folder and a port of its own."""

    _STOP: signal.Signals = signal.SIGTERM

    def __init__(self) -> None:
        self._cleanup = ExitStack()
        # Not under pytest's folder, which only its own user may enter.
        self._folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="kob-test-")))
        self.port = reserve_port(self._cleanup)
        self.process: subprocess.Popen[bytes] | None = None
        self._account: dict[str, Any] = {}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        self._cleanup.close()

    def start(self) -> None:
        """Start the server. After a stop or a kill, it comes back on the same port with the same data."""
        if self.process and self.process.poll() is None:
            return
        log = self._folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self._command(), cwd=self._folder, stdout=output, stderr=output, **self._account
            )
        deadline = time.monotonic() + 60
        while not self._answers():
            assert self.process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)

    def stop(self) -> None:
        if self.process:
            self.process.send_signal(self._STOP)
            self.process.wait(60)

    def kill(self) -> None:
        """Kill the server and all its child processes, as a power cut would."""
        assert self.process, "it was never started"
        self.process.send_signal(signal.SIGSTOP)  # So that it starts no more of them.
        children = psutil.Process(self.process.pid).children(recursive=True)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.kill()
        self.process.wait(60)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                while child.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)

    @abstractmethod
    def _command(self) -> list[str | Path]: ...

    @abstractmethod
    def _answers(self) -> bool: ...


class Postgres(Daemon):
    """A PostgreSQL server."""

    _STOP = signal.SIGINT  # SIGTERM would wait for the clients to leave.

    def __init__(self) -> None:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
        initdb = Path(need(shutil.which("initdb") or (str(debian[-1]) if debian else None), "PostgreSQL")).resolve()
        super().__init__()
        self._program, self._numbers = initdb.with_name("postgres"), itertools.count(1)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
        self.password = secrets.token_hex(12)
        self.url = self._url_of("postgres")
        (self._folder / "password").write_text(self.password)
        (self._folder / "password").chmod(0o644)
        options = ["--username=kob", "--pwfile=password", "--auth=md5", "--encoding=UTF8", "--no-locale", "--no-sync"]
        made = subprocess.run([initdb, *options, "data"], cwd=self._folder, capture_output=True, **self._account)
        assert made.returncode == 0, made.stderr

    def new_database(self, options: str = "") -> str:
        name = f"site{next(self._numbers)}"
        query_postgres(self.url, f"CREATE DATABASE {name} {options}")
        return self._url_of(name)

    def _url_of(self, database: str) -> str:
        return f"postgresql://kob:{self.password}@127.0.0.1:{self.port}/{database}"

    def _command(self) -> list[str | Path]:
        # Killing the server loses nothing without fsync, since the kernel still has what it wrote.
        settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": self._folder, "fsync": "off"}
        settings |= {"port": self.port, "max_connections": 200, "dynamic_shared_memory_type": "mmap"}
        return [self._program, "-D", "data", *(f"--{name}={value}" for name, value in settings.items())]

    @property
    def socket_folder(self) -> Path:
        return self._folder

    def _answers(self) -> bool:
        with suppress(OSError, asyncpg.PostgresError):
            return bool(query_postgres(self.url, "SELECT 1"))
        return False


class Redis(Daemon):
    """A Redis server. It saves nothing, so it is empty after a restart."""

    def __init__(self) -> None:
        self._program = need(shutil.which("redis-server"), "Redis")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"

    def _command(self) -> list[str | Path]:
        return [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--appendonly", "no"]

    def _answers(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16).startswith(b"+PONG")
        return False
