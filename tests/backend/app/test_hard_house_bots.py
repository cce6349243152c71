"""What was stored under `champion` before there were engines belongs to `hard`."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import create_engine
from typer.testing import CliRunner

import backend.app.api  # noqa: F401 (it defines every table)
from backend.infra.db.migrate import migrate
from backend.infra.db.schema import metadata
from kob.cli import app
from tests.support.players import Player
from tests.support.server import QUICK, Server
from tests.support.storage import released_folder

TABLES = sorted(table.name for table in metadata.sorted_tables if "house" in table.c)
BASELINE = """
INSERT INTO tournaments (id, title, description, game, format, games, move_ms, deadline, results_hidden, status, seed,
  practice_seed, created_at) VALUES (1, 'champion', '', 'snake', 'round_robin', 2, 1000, 9e15, 0, 'open', 1, 2, 0);
INSERT INTO tournament_entries (tournament_id, kind, house, submitted_at, forced, counts, logs_kept)
  VALUES (1, 'baseline', 'champion', 0, 0, 1, 0);
"""


def old_site(data_dir, release):
    """Make a data folder whose snake house bot is the champion, as is the title of each user's bot."""
    file = released_folder(data_dir, "0.1.0" if release == "0.1.0" else "0.2.0") / "kob.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        if release == "0014":
            engine = create_engine(f"sqlite:///{file}")
            with engine.begin() as connection:
                migrate(connection, release)
            engine.dispose()
            database.executescript(BASELINE)
        present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        for table in present.intersection(TABLES):
            database.execute(f"UPDATE {table} SET house = 'champion' WHERE house = 'easy'")
        database.execute("UPDATE bots SET title = 'champion'")
        database.execute("UPDATE seats SET bot_title = 'champion' WHERE bot_title IS NOT NULL")
        database.commit()
    return data_dir


def kob(*arguments, url=None):
    done = CliRunner().invoke(app, list(map(str, arguments)), env={"KOB_DATABASE_URL": url}, catch_exceptions=False)
    assert done.exit_code == 0, done.output


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "0014"])
def test_a_restored_backup_has_hard_wherever_it_had_the_champion(tmp_path, release, database_url):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new", KOB_DATABASE_URL=database_url)
    kob("backup", tmp_path / "site.kob.gz", "--data-dir", old_site(old.data_dir, release))
    kob("restore", tmp_path / "site.kob.gz", "--data-dir", new.data_dir, url=database_url)
    for table in TABLES if release == "0014" else ["league_entries", "seats"]:
        count = f"SELECT count(*) FROM {table} WHERE house = ?"
        assert new.query(count, "hard") == old.query(count, "champion") != [(0,)], table
        assert new.query(count, "champion") == [(0,)]
    for titles in ("SELECT title FROM bots", "SELECT bot_title FROM seats WHERE bot_title IS NOT NULL"):
        assert set(new.query(titles)) == {("champion",)}


@pytest.mark.slow
def test_hard_keeps_the_entry_and_the_matches_and_the_champion_starts_anew(tmp_path):
    server = Server(tmp_path, **QUICK, KOB_LEAGUE_PAUSE_MS="86400000")
    old_site(server.data_dir, "0.2.0")
    ((entry, games),) = server.query("SELECT id, games FROM league_entries WHERE house = 'champion' AND game = 'snake'")
    ((match,),) = server.query("SELECT min(match_id) FROM kept_games WHERE entry_id = ?", entry)
    with server:
        reader = Player(server)
        table = {row["house"]: row for row in reader.get("/league")["items"]}
        assert (table["hard"]["id"], table["hard"]["games"]) == (entry, games)
        assert table["champion"]["games"] == 0 < games
        assert '"house:hard"' in json.dumps(reader.get(f"/matches/{match}/record")["players"])
