"""Runs `kob backup` and `kob restore` in the test's own process, and reads what a site stores."""

import asyncio

from sqlalchemy import select
from typer.testing import CliRunner

import backend.app.api  # noqa: F401 (it defines every table)
from backend.infra.db.database import Database
from backend.infra.db.schema import metadata
from kob.cli import app


def kob(command, file, data_dir, url=None, code=0):
    arguments = [command, str(file), "--data-dir", str(data_dir)]
    done = CliRunner().invoke(app, arguments, env={"KOB_DATABASE_URL": url}, catch_exceptions=False)
    assert (done.exit_code, done.output.count("\n")) == (code, 1), done.output
    return done.output


def contents(data_dir, url=None):
    """Migrate the database, and return every row by table."""

    async def read():
        database = Database(data_dir / "kob.sqlite3", url)
        async with database.opened(), database.read() as connection:
            kept = (table for table in metadata.sorted_tables if table.name != "signing_keys")
            return {t.name: (await connection.execute(select(t).order_by(*t.primary_key))).all() for t in kept}

    return asyncio.run(read())
