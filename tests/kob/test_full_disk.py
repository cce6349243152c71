"""A full disk fails writes and the health check, until there is room again."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.databases import Postgres, query_postgres
from tests.support.players import Player, error_code
from tests.support.server import KOB, QUICK, Server, free_port, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def disk():
    """A small file system of the test's own."""
    with TemporaryDirectory(prefix="kob-test-") as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", folder]).returncode:
            pytest.skip("mounting a file system is not permitted")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).total))
    yield
    (disk / "filler").unlink()


def fill_and_free(server, disk):
    player = Player(server)

    def save():
        source = f"# {os.urandom(100_000).hex()}\ndef move(state): return 0"
        return player.call("POST", "/bots", json={"title": "t", "language": "python", "source": source})

    with filled(disk):
        assert error_code(save(), 503) == "disk_full"
        wait_for(lambda: not server.healthy())
        assert "disk (full)" in server.http.get("/healthz").text
        assert player.get("/bots") == []
    wait_for(server.healthy)
    assert save().status_code == 201


def test_a_full_disk_fails_the_health_check_until_there_is_room(tmp_path, disk):
    server = Server(tmp_path, **QUICK)
    server.data_dir = disk / "data"
    with filled(disk):
        start = [*KOB, "serve", "--port", str(free_port()), "--data-dir", server.data_dir]
        assert "is full" in subprocess.run(start, capture_output=True, text=True, timeout=60).stderr
    with server:
        with filled(disk):
            wait_for(lambda: not server.healthy())  # Before any write has failed.
        fill_and_free(server, disk)


def test_a_full_postgres_disk_fails_the_health_check_until_there_is_room(tmp_path, disk):
    with Postgres() as postgres:
        (disk / "tables").mkdir(0o700)
        shutil.chown(disk / "tables", postgres.socket_folder.owner())
        query_postgres(postgres.url, f"CREATE TABLESPACE small LOCATION '{disk}/tables'")
        with Server(tmp_path, **QUICK, KOB_DATABASE_URL=postgres.new_database("TABLESPACE small")) as server:
            fill_and_free(server, disk)
