"""The backend's parts on a real database, in the test's own process."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from sqlalchemy import text

from backend.infra.db.database import Database

RELEASES = Path(__file__).with_name("releases")
_WAITING = text("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")


def released_folder(data_dir, version="0.1.0"):
    """As that version left it. 0.1.0 has 小蛇 and Heron, a deleted user, a bot, the league and seven matches."""
    data_dir.mkdir(parents=True)
    with closing(sqlite3.connect(data_dir / "kob.sqlite3")) as database:
        database.executescript((RELEASES / f"release-{version}.sql").read_text("utf-8"))
    return data_dir


@asynccontextmanager
async def two_databases(tmp_path, url):
    """Two handles on one database, as two processes would have."""
    first, second = (Database(tmp_path / "db", url, name) for name in ("first", "second"))
    async with first.opened(), second.opened():
        yield first, second


async def until_waiting(database, count):
    """Until that many of PostgreSQL's sessions wait for a lock."""
    async with database.read() as connection, asyncio.timeout(60):
        while await connection.scalar(_WAITING) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def race(database, table, *calls):
    """Runs the calls, and gives their results or errors.

    On PostgreSQL none may write to the table until all have got that far or wait for each other, so a check that
    takes no lock is sure to be passed by all of them.
    """
    if not database.shared:
        return await asyncio.gather(*calls, return_exceptions=True)
    async with database.write_urgent() as gate:
        await gate.exec_driver_sql(f"LOCK TABLE {table} IN SHARE MODE")
        racing = asyncio.gather(*calls, return_exceptions=True)
        await until_waiting(database, len(calls))
    return await racing
