"""`kob backup` and `kob restore`, on each database."""

import asyncio
import gzip
import io
import random
import sqlite3
import tracemalloc
from contextlib import closing

import pytest

from backend.features.bots.contents import NewContent, add_content
from backend.infra.db.database import Database
from botproject.project import content_hash
from kob import backup_site
from tests.support.backups import contents, kob
from tests.support.databases import query_postgres
from tests.support.players import PASSWORD, Player
from tests.support.server import QUICK, Server
from tests.support.storage import kept_columns, released_folder, sources_in


@pytest.fixture
def released(tmp_path):
    return released_folder(tmp_path / "old")


@pytest.fixture
def saved(released, tmp_path):
    """A backup of the released database, made before any migration."""
    assert "2 users, 1 bot and 7 matches" in kob("backup", tmp_path / "备份 1.gz", released)
    return tmp_path / "备份 1.gz"


def test_the_first_releases_database_opens_whole(released):
    with closing(sqlite3.connect(released / "kob.sqlite3")) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        kept = {name: ", ".join(kept_columns(database, name)) for name in names if name != "alembic_version"}
        before = {name: set(database.execute(f"SELECT {columns} FROM {name}")) for name, columns in kept.items()}
        sources = sources_in(database)
    assert len(contents(released)["matches"]) == 7
    with closing(sqlite3.connect(released / "kob.sqlite3")) as database:
        for name, rows in before.items():
            assert set(database.execute(f"SELECT {kept[name]} FROM {name}")) >= rows, name
        assert sources_in(database) == sources


def test_a_site_goes_to_postgres_and_back_with_every_row_id_and_key(released, saved, tmp_path, postgres):
    url, back = postgres.new_database(), tmp_path / "back"
    assert saved.stat().st_mode & 0o777 == 0o600
    kob("restore", saved, tmp_path / "unused", url)
    assert contents(tmp_path, url) == contents(released)
    kob("backup", saved, tmp_path / "unused", url)
    kob("restore", saved, back)
    assert contents(back) == contents(released)
    assert (back / "token.key").read_text() == (released / "token.key").read_text()
    assert {file.stat().st_mode & 0o777 for file in back.iterdir()} == {0o600}
    assert not (tmp_path / "unused").exists()

    # User 3 was deleted.
    add = "INSERT INTO users (name, name_key, password_hash, created_at, banned, avatar_version)"
    add += " VALUES ('new', 'new', '', 0, false, 0) RETURNING id"
    with closing(sqlite3.connect(back / "kob.sqlite3")) as database:
        assert database.execute(add).fetchall() == query_postgres(url, add) == [(4,)]


@pytest.mark.slow
def test_a_running_site_is_saved_and_carries_on_from_postgres(tmp_path, postgres):
    url, file = postgres.new_database(), tmp_path / "site.gz"
    released_folder(tmp_path / "data")
    with Server(tmp_path, **QUICK) as server:
        player = Player(server)
        player.token = player.call("POST", "/auth/login", json={"username": "小蛇", "password": PASSWORD}).json()[
            "token"
        ]
        paths = ("/me", "/ladder", "/matches", "/matches/1/replay", "/bots/1", "/notices", "/users/1/points")
        room = f"/rooms/{player.call('POST', '/rooms', json={'game': 'royale', 'house': ['tamer']}).json()['code']}"
        player.call("POST", f"{room}/chat", json={"text": "来一局 🐍"}).raise_for_status()
        paths += (room, f"{room}/chat")
        before = [player.get(path) for path in paths]
        assert (player.points(), len(player.get("/matches")["items"])) == (1510, 3)
        gomoku = player.get("/ladder", game="gomoku")
        assert (gomoku["total"], [each["points"] for each in gomoku["items"]]) == (3, [1500] * 3)
        assert [each["title"] for each in player.get("/league/mine")] == ["向上 🐍"]
        kob("backup", file, server.data_dir)
        assert "running" in kob("restore", file, server.data_dir, code=1)
    kob("restore", file, tmp_path, url)
    with Server(tmp_path, **QUICK, KOB_DATABASE_URL=url) as player.server:
        assert [player.get(path) for path in paths] == before
        assert player.get("/duels/1")["status"] == "finished"
        lines = player.call("POST", f"{room}/chat", json={"text": "again"}).raise_for_status().json()["lines"]
        assert [line["id"] for line in lines] == [1, 2]
    kob("backup", file, tmp_path, url)
    kob("restore", file, tmp_path / "back")
    assert contents(tmp_path / "back") == contents(tmp_path, url)


def test_a_backup_is_of_one_moment(saved, tmp_path, database_url, monkeypatch):
    live, dump = tmp_path / "live", backup_site.dump
    kob("restore", saved, live, database_url)
    before = contents(live, database_url)

    def dump_while_the_site_changes(connection):
        for number, line in enumerate(dump(connection)):
            if not number and database_url:
                query_postgres(database_url, "DELETE FROM users")
            elif not number:
                with closing(sqlite3.connect(live / "kob.sqlite3")) as database, database:
                    database.execute("DELETE FROM users")
            yield line

    monkeypatch.setattr(backup_site, "dump", dump_while_the_site_changes)
    kob("backup", saved, live, database_url)
    kob("restore", saved, tmp_path / "copy")
    assert (contents(tmp_path / "copy"), contents(live, database_url)["users"]) == (before, [])


@pytest.mark.slow
def test_a_bad_file_restores_nothing_and_a_good_one_overwrites_nothing(saved, tmp_path, database_url):
    good, bad, target = saved.read_bytes(), tmp_path / "bad", tmp_path / "new"
    plain = gzip.decompress(good)
    for content, why in (
        (b"", "not a file from"),
        (plain, "unpacked"),
        (gzip.compress(b'{"format": 1}\n'), "not a file from"),
        (good[: len(good) * 3 // 4], "damaged"),
        (good[:-8] + bytes(8), "damaged"),
        (gzip.compress(plain.removesuffix(b'"end"\n')), "damaged"),
        (gzip.compress(plain.replace(b'[2,"Heron"', b'[9,"Heron"')), "damaged"),
        (gzip.compress(plain.replace(b'"revision":"0001"', b'"revision":"9999"')), "later version"),
    ):
        bad.write_bytes(content)
        assert why in kob("restore", bad, target, database_url, code=1)
    assert "Cannot read" in kob("restore", tmp_path / "missing", target, database_url, code=1)
    assert not (target / "kob.sqlite3").exists()
    assert not (target / "token.key").exists()

    kob("restore", saved, target, database_url)
    before = contents(target, database_url)
    assert "not empty" in kob("restore", saved, target, database_url, code=1)
    assert contents(target, database_url) == before


def test_a_backup_that_fails_leaves_what_was_there(released, saved, tmp_path, postgres, monkeypatch):
    assert "not a backup" in kob("backup", released / "kob.sqlite3", released, code=1)
    assert "not a backup" in kob("backup", tmp_path, released, code=1)
    assert "Cannot write" in kob("backup", tmp_path / "missing/file", released, code=1)
    assert "--data-dir" in kob("backup", saved, tmp_path / "missing", code=1)
    assert "holds no" in kob("backup", saved, released, postgres.url, code=1)

    earlier, dump = saved.read_bytes(), backup_site.dump

    def dump_until_the_connection_drops(connection):
        yield next(dump(connection))
        raise ConnectionResetError("the connection dropped")

    monkeypatch.setattr(backup_site, "dump", dump_until_the_connection_drops)
    assert "the connection dropped" in kob("backup", saved, released, code=1)
    assert (saved.read_bytes(), set(tmp_path.iterdir())) == (earlier, {released, saved})


@pytest.mark.slow
def test_a_bots_files_go_to_postgres_and_back_a_few_chunks_at_a_time(released, tmp_path, postgres):
    weights = random.Random(1).randbytes(24 * 2**20)

    async def store():
        database = Database(released / "kob.sqlite3")
        async with database.opened(), database.write() as connection:
            await add_content(connection, 1, NewContent(content_hash(weights), len(weights), io.BytesIO(weights)))

    asyncio.run(store())
    url, file = postgres.new_database(), tmp_path / "site.gz"
    steps = [
        ("backup", released),
        ("restore", tmp_path, url),
        ("backup", tmp_path, url),
        ("restore", tmp_path / "back"),
    ]
    for command, *site in steps:
        # Each by itself, as users run them, or the garbage of the earlier ones would count too.
        tracemalloc.start()
        try:
            kob(command, file, *site)
            assert tracemalloc.get_traced_memory()[1] < len(weights)
        finally:
            tracemalloc.stop()
    assert contents(tmp_path / "back") == contents(released)
