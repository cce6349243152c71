"""Every way from an earlier release's site to today's, on either database, gives the same rows.

`0.1.0-running` and `0.2.0-postgres` were filled through those versions' APIs, with bots in every language, the league,
duels and matches of every game. Each was stopped during a duel, and during a rated match of snake1 and snake2.
"""

import asyncio
import subprocess
from contextlib import ExitStack

import asyncpg
import pytest

from tests.support.backups import contents, kob
from tests.support.databases import query_postgres
from tests.support.players import PASSWORD, SocketClient, finish, play_steps
from tests.support.server import KOB, QUICK, Server, wait_for
from tests.support.storage import RELEASES, released_folder, released_sql


def released_postgres(postgres):
    async def load(url):
        connection = await asyncpg.connect(url)
        await connection.execute(released_sql("0.2.0-postgres"))
        await connection.close()
        return url

    return asyncio.run(load(postgres.new_database()))


def lasting_contents(data_dir, url):
    """Return every row but those that describe running processes, which a backup leaves out."""
    return {name: rows for name, rows in contents(data_dir, url).items() if name not in ("nodes", "tickets")}


@pytest.mark.parametrize("site", ["0.1.0-running", "0.2.0", "0.2.0-postgres"])
@pytest.mark.slow
def test_a_backup_restores_to_what_opens_in_place(tmp_path, site, postgres):
    folder = tmp_path / "old"
    url = released_postgres(postgres) if site == "0.2.0-postgres" else None
    if not url:
        released_folder(folder, site)
    kob("backup", tmp_path / "new.kob.gz", folder, url)
    in_place = lasting_contents(folder, url)
    assert in_place["matches"]
    # 0.1.0 had no backups of its own.
    for file in tmp_path / "new.kob.gz", *RELEASES.glob(f"release-{site}.kob.gz"):
        for target in None, postgres.new_database():
            kob("restore", file, tmp_path / file.stem, target)
            assert lasting_contents(tmp_path / file.stem, target) == in_place, (file.name, target)


def test_migrating_postgres_keeps_every_row(tmp_path, postgres):
    url = released_postgres(postgres)
    kept = query_postgres(
        url,
        "SELECT table_name, string_agg(quote_ident(column_name) || '::text', ', ') FROM information_schema.columns"
        " WHERE table_schema = 'public' AND table_name <> 'alembic_version' AND column_name <> 'source' GROUP BY 1",
    )

    def rows():
        return {name: set(query_postgres(url, f"SELECT {columns} FROM {name}")) for name, columns in kept}

    sources = set(query_postgres(url, "SELECT bot_id, number, convert_to(source, 'UTF8') FROM bot_versions"))
    for table in "league_entries", "seats", "room_seats":  # The one change that is meant.
        query_postgres(url, f"UPDATE {table} SET house = 'hard' WHERE house = 'champion'")
    before = rows()
    contents(tmp_path, url)
    assert rows() == before
    files = "SELECT bot_id, file.number, data FROM bot_version_files file JOIN file_chunks USING (content_id)"
    assert set(query_postgres(url, files)) == sources


@pytest.mark.slow
def test_the_first_releases_match_and_duel_go_on_and_its_records_verify(tmp_path):
    server = Server(tmp_path, **QUICK, KOB_LEAGUE_PAUSE_MS="86400000", KOB_RETURN_MS="600000")
    released_folder(server.data_dir, "0.1.0-running")
    finished = server.query("SELECT id FROM matches WHERE status = 'finished'")
    ((duel,),) = server.query("UPDATE duels SET games = 6 WHERE status = 'running' RETURNING id")  # Its bot is slow.
    with server, ExitStack() as sockets:
        logins = [{"username": name, "password": PASSWORD} for name in ("snake1", "snake2")]
        clients = []
        for token in [server.http.post("/api/v1/auth/login", json=login).json()["token"] for login in logins]:
            clients.append(client := sockets.enter_context(SocketClient(server)))
            client.send("hello", token=token)
            client.expect("welcome")
            assert client.expect("match")["step"] == 4
        for client in clients:
            while not client.turn:
                client.expect("match")
        play_steps(clients, 1)
        ending = finish(*clients)
        assert (ending["status"], ending["rated"], ending["result"]["steps"]) == ("finished", True, 6)

        records = "\n".join(server.http.get(f"/api/v1/matches/{match}/record").text for (match,) in finished)
        verdict = subprocess.check_output([*KOB, "verify", "-"], input=records.encode()).decode()
        assert f"{len(finished)} of {len(finished)} records agree" in verdict
        wait_for(lambda: server.query("SELECT status FROM duels WHERE id = ?", duel) == [("finished",)], 150)
