"""Real databases in the test's own process: those of earlier releases, and races between two connections."""

import asyncio
import gzip
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from sqlalchemy import text

from backend.infra.db.database import Database

RELEASES = Path(__file__).with_name("releases")
_WAITING = text("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")


def released_sql(name):
    file = RELEASES / f"release-{name}.sql"
    return (file.read_bytes() if file.exists() else gzip.decompress(Path(f"{file}.gz").read_bytes())).decode()


def released_folder(data_dir, version="0.1.0"):
    """Make a data folder as that release left it.

    That of 0.1.0 has 小蛇 and Heron, a deleted user, a bot, the league and seven matches.
    """
    data_dir.mkdir(parents=True)
    with closing(sqlite3.connect(data_dir / "kob.sqlite3")) as database:
        database.executescript(released_sql(version))
    return data_dir


def sources_in(database):
    """Return each version's source by bot and number, from a SQLite connection to the tables of any release."""
    query = "SELECT bot_id, number, source FROM bot_versions"
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'file_chunks'").fetchone():
        query = (
            "SELECT bot_id, f.number, CAST(data AS TEXT) FROM bot_version_files f JOIN file_chunks USING (content_id)"
        )
    return {(bot, number): source for bot, number, source in database.execute(query)}


def kept_columns(database, table):
    """Return the columns of a released table that the migrations leave as they are."""
    moved = ("source", "size") if table == "bot_versions" else ()
    return [each[1] for each in database.execute(f"PRAGMA table_info({table})") if each[1] not in moved]


@asynccontextmanager
async def two_databases(tmp_path, url):
    """Open two handles on one database, as two processes would have."""
    first, second = (Database(tmp_path / "db", url, name) for name in ("first", "second"))
    async with first.opened(), second.opened():
        yield first, second


async def until_waiting(database, count):
    """Wait until that many of PostgreSQL's sessions wait for a lock."""
    async with database.read() as connection, asyncio.timeout(60):
        while await connection.scalar(_WAITING) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def race(database, table, *calls):
    """Run the calls at once, and return their results or errors.

    On PostgreSQL none may write to the table until all have got that far or wait for each other, so a check that
    takes no lock is sure to be passed by all of them.
    """
    if not database.shared:
        return await asyncio.gather(*calls, return_exceptions=True)
    async with database.write_urgent() as blocker:
        await blocker.exec_driver_sql(f"LOCK TABLE {table} IN SHARE MODE")
        racing = asyncio.gather(*calls, return_exceptions=True)
        await until_waiting(database, len(calls))
    return await racing
