"""What version 0.2.0 stored opens whole.

The dump, the backup and the answers are of one site, which was filled through that version's API: five users (one
deleted, one banned, one called admin), bots with versions and logs, the league, a duel, every game, three rooms, chat,
a notice, and a rated match left running. The answers are what its API then gave.
"""

import gzip
import json
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from PIL import Image

from tests.support.players import PASSWORD, SocketClient, error_code, finish, play_steps
from tests.support.server import KOB, QUICK, Server
from tests.support.storage import RELEASES, kept_columns, released_folder, sources_in

RELEASE = json.loads(gzip.decompress((RELEASES / "release-0.2.0-answers.json.gz").read_bytes()))
NO_BACKGROUND_CHANGES = {"KOB_LEAGUE_PAUSE_MS": "86400000", "KOB_RETURN_MS": "600000"}


def differences(old, new, path=""):
    """Yield each difference between two JSON values, except fields that an object has gained."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "(absent)"), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif old != new:
        yield path, old, new


def comparable(path, answer):
    """Return an answer without the times that the test moves, and without house bots that a start may add."""
    if path.endswith(("/chat", "/stands")):
        return {kind: [each | {"created_at": None} for each in answer[kind]] for kind in ("lines", "notices")}
    if path == "/league":
        return sorted((entry for entry in answer["items"] if entry["house"] in (None, "easy")), key=lambda e: e["id"])
    return answer


def without_league_ranks(answer):
    if isinstance(answer, dict):
        return {k: without_league_ranks(v) for k, v in answer.items() if k != "rank" or "uncertainty" not in answer}
    return list(map(without_league_ranks, answer)) if isinstance(answer, list) else answer


def rows_of(file, columns=None):
    with closing(sqlite3.connect(file)) as database:
        if columns is None:
            names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            columns = {
                name: kept_columns(database, name)
                for name in names
                if name not in ("alembic_version", "sqlite_sequence", "nodes")
            }
        select = 'SELECT "{}" FROM {}'.format
        rows = {name: set(database.execute(select('", "'.join(columns[name]), name))) for name in columns}
        return columns, rows | {"sources": set(sources_in(database).items())}


def test_migrating_keeps_every_row(tmp_path):
    folder = released_folder(tmp_path / "data", "0.2.0")
    columns, before = rows_of(folder / "kob.sqlite3")
    subprocess.run([*KOB, "admin", "notices", "--data-dir", folder], check=True)
    _, after = rows_of(folder / "kob.sqlite3", columns)
    assert {name: rows - after[name] for name, rows in before.items() if rows - after[name]} == {}


@pytest.mark.parametrize("source", ["folder", "backup on PostgreSQL"])
@pytest.mark.slow
def test_the_api_answers_as_the_release_did_and_the_running_match_goes_on(tmp_path, source, request):
    server = Server(tmp_path, **QUICK, **NO_BACKGROUND_CHANGES)
    if source == "folder":
        (released_folder(server.data_dir, "0.2.0") / "token.key").write_text(RELEASE["token_key"])
    else:
        server.environment["KOB_DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        subprocess.run([*KOB, "restore", RELEASES / "release-0.2.0.kob.gz"], env=server.environment, check=True)
    # Chat is kept for a day, and an unused room for a week.
    server.query("UPDATE chat_lines SET created_at = ?", time.time_ns() // 1000)
    ((last_change,),) = server.query("SELECT max(changed_at) FROM rooms")
    server.query("UPDATE rooms SET changed_at = changed_at + ?", time.time_ns() // 1000 - last_change)

    def get(path, name="小蛇"):
        headers = {"Authorization": f"Bearer {RELEASE['tokens'][name]}"}
        return server.http.get(f"/api/v1{path}", headers=headers).raise_for_status()

    def log_in(name):
        return server.http.post("/api/v1/auth/login", json={"username": name, "password": PASSWORD})

    with server:
        found = []
        for name, answers in RELEASE["answers"].items():
            for path, old in answers.items():
                new = get(path, name).json()
                found += differences(without_league_ranks(comparable(path, old)), comparable(path, new), path)
        for match, old in RELEASE["replays"].items():
            frames = get(f"/matches/{match}/replay").json()["frames"]
            found += differences(old, [len(frames), frames[-1]], f"replay {match}")
        assert found == []
        (tmp_path / "avatar.png").write_bytes(get("/users/1/avatar.png").content)
        assert Image.open(tmp_path / "avatar.png").convert("RGB").getpixel((5, 5)) == (0, 128, 128)
        assert log_in("admin").json()["user"]["id"] == 2
        assert error_code(log_in("Spammer"), 403) == "banned"

        with SocketClient(server) as first, SocketClient(server) as second:
            for client, name in (first, "admin"), (second, "欧阳·娜娜 2"):
                client.send("hello", token=RELEASE["tokens"][name])
                client.expect("welcome")
                assert list(differences(RELEASE["running"], client.expect("match"))) == []
            for client in first, second:
                while not client.turn:
                    client.expect("match")
            play_steps([first, second], 2)
            ending = finish(first, second)
        assert (ending["status"], ending["rated"], ending["result"]["steps"]) == ("finished", True, 6)
