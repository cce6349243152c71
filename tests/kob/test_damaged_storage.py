"""A database that is damaged, or is another program's, is refused and left as it is."""

import asyncio
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from typer.testing import CliRunner

from backend.infra.db.data_folder import DataFolder
from backend.infra.db.database import Database
from backend.infra.db.integrity import DatabaseUnusableError
from backend.infra.db.migrate import migrate
from kob.cli import app
from tests.support.databases import query_postgres
from tests.support.server import KOB, Server, free_port
from tests.support.storage import RELEASES, released_folder

BACKUP = RELEASES / "release-0.2.0.kob.gz"
ALEMBIC = "CREATE TABLE alembic_version (version_num VARCHAR(32)); INSERT INTO alembic_version VALUES ('{}')"
FOREIGN = {
    "foreign": "CREATE TABLE recipes (name TEXT)",
    "foreign users": "CREATE TABLE users (name TEXT)",
    "foreign Alembic": ALEMBIC.format("ae1027a6acf"),
    "foreign Alembic with our number": ALEMBIC.format("0004") + "; CREATE TABLE users (name TEXT)",
}


def execute(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def overwrite_a_table(file):
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'bot_versions'").fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(b"\xff" * 4096)


def crash(file, script, keep=("", "-wal", "-shm")):
    """Run a script, and leave the files as they would be if the program were then killed."""
    source = file.parent.parent / "crashing"
    if file.exists():
        shutil.copyfile(file, source)
    with closing(sqlite3.connect(source)) as database:
        database.executescript(f"PRAGMA journal_mode = WAL; {script}")
        for suffix in keep:
            shutil.copyfile(f"{source}{suffix}", f"{file}{suffix}")


DAMAGE = {
    "empty": lambda file: file.write_bytes(b""),
    "missing": lambda file: file.unlink(),
    "only its log": lambda file: (crash(file, "DELETE FROM notices"), file.write_bytes(b"")),
    "no tables": lambda file: (file.unlink(), execute(file, "PRAGMA journal_mode = WAL")),
    "cut at a page": lambda file: file.write_bytes(file.read_bytes()[:40960]),
    "cut by a byte": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "not a database": lambda file: file.write_bytes(b"text" * 1024),
    "a bad page": overwrite_a_table,
    "a lost table": lambda file: execute(file, "DROP TABLE seats"),
    "a lost version": lambda file: execute(file, "DELETE FROM alembic_version"),
}


def refusals(folder, url=None, commands=("serve", "admin", "backup")):
    arguments = {
        "serve": ["--port", str(free_port())],
        "admin": ["notice", "Hello"],
        "backup": [str(folder.parent / "saved.gz")],
        "restore": [str(BACKUP)],
    }
    for command in commands:
        line = [command, *arguments[command], "--data-dir", str(folder)]
        done = CliRunner().invoke(app, line, env={"KOB_DATABASE_URL": url}, catch_exceptions=False)
        assert (done.exit_code, done.output.count("\n")) == (1, 1), done.output
        yield done.output


@pytest.fixture(autouse=True)
def keep_the_tests_logging(monkeypatch):
    monkeypatch.setattr("kob.launcher.configure_logging", lambda name: None)


def assert_refused_untouched(folder, restorable=False):
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    assert all("kob restore" in line for line in refusals(folder))
    if not restorable:
        assert "new --data-dir" in next(refusals(folder, commands=["restore"]))
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == before


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_in_a_used_folder_is_refused(tmp_path, damage):
    folder = released_folder(tmp_path / "数据 #1?", "0.2.0")
    DataFolder(folder).token_key()
    DAMAGE[damage](folder / "kob.sqlite3")
    assert_refused_untouched(folder, restorable=damage in ("empty", "missing", "no tables"))


@pytest.mark.parametrize("script", FOREIGN.values(), ids=FOREIGN)
def test_another_programs_file_is_refused(tmp_path, script):
    (folder := tmp_path / "data").mkdir()
    execute(folder / "kob.sqlite3", script)
    assert_refused_untouched(folder)


@pytest.mark.parametrize("keep", [("", "-wal"), ("", "-wal", "-shm")])
def test_another_programs_tables_are_found_in_its_log(tmp_path, keep):
    (folder := tmp_path / "data").mkdir()
    crash(folder / "kob.sqlite3", FOREIGN["foreign"], keep)
    assert_refused_untouched(folder)


@pytest.mark.parametrize("script", FOREIGN.values(), ids=FOREIGN)
def test_another_programs_postgres_database_is_refused(tmp_path, postgres, script):
    url, listed = postgres.new_database(), "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    for statement in script.split(";"):
        query_postgres(url, statement)
    before = query_postgres(url, listed)
    with pytest.raises(DatabaseUnusableError, match=r"another program.*kob restore"):
        asyncio.run(open_and_close(Database(tmp_path / "unused", url)))
    assert all("another program" in line for line in refusals(tmp_path / "data", url, ["admin", "backup"]))
    assert query_postgres(url, listed) == before


def test_the_tables_of_a_postgres_extension_are_no_other_programs(tmp_path, postgres):
    url = postgres.new_database()
    query_postgres(url, "CREATE EXTENSION pg_buffercache")
    asyncio.run(open_and_close(Database(tmp_path / "unused", url)))
    assert query_postgres(url, "SELECT count(*) FROM users") == [(0,)]


async def open_and_close(database):
    async with database.opened():
        pass


def test_a_first_start_may_be_cut_short_at_any_point(tmp_path):
    async def files_at_each_point(folder):
        yield "no file"
        folder.database.touch()
        yield "an empty file"
        database = Database(folder.database)
        async with database.maintenance() as connection:
            await connection.exec_driver_sql("PRAGMA cache_size = 1")  # So that the log holds unfinished work.
            await connection.run_sync(migrate)
            yield "migrating"
        yield "no key"
        (folder.database.parent / "token.key").touch()
        yield "an empty key"

    async def start_from_each():
        async for point in files_at_each_point(DataFolder(tmp_path / "first")):
            left = DataFolder(shutil.copytree(tmp_path / "first", tmp_path / point))
            left.check_database()
            await open_and_close(Database(left.database))
            assert left.token_key()
            left.check_database()

    asyncio.run(start_from_each())


@pytest.mark.slow
def test_following_the_advice_brings_the_site_back(tmp_path):
    (broken := tmp_path / "broken").mkdir()
    DataFolder(broken).token_key()
    advised = next(refusals(broken)).split("`")[1].split()
    server = Server(tmp_path)
    filled_in = {"BACKUP": BACKUP, "NEW_FOLDER": server.data_dir}
    subprocess.run([*KOB, *(filled_in.get(word, word) for word in advised[1:])], check=True)
    with server:
        assert "小蛇" in server.http.get("/api/v1/users/1").text
