"""Opening either database, and what goes wrong with it."""

import asyncio
from urllib.parse import quote

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

import backend.app.api  # noqa: F401 (it defines every table)
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS, is_outage
from backend.infra.db.integrity import DatabaseUnusableError
from backend.infra.db.schema import metadata
from tests.support.server import free_port
from tests.support.storage import two_databases

pytestmark = pytest.mark.anyio


async def tables_differ(database):
    async with database.opened(), database.read() as connection:
        return await connection.run_sync(lambda sync: compare_metadata(MigrationContext.configure(sync), metadata))


async def refusal(tmp_path, url):
    with pytest.raises(DatabaseUnusableError) as refused:
        await tables_differ(Database(tmp_path / "db", url))
    assert "\n" not in str(refused.value)
    return str(refused.value)


async def test_backends_that_start_at_once_build_the_tables_that_the_code_expects(tmp_path, postgres):
    url = postgres.new_database()
    assert await asyncio.gather(*(tables_differ(Database(tmp_path / "db", url)) for _ in range(3))) == [[]] * 3
    assert list(tmp_path.iterdir()) == []


async def test_a_url_may_be_spelled_in_any_usual_way(tmp_path, postgres):
    rest = postgres.url.removeprefix("postgresql://")
    account, folder = f"kob:{postgres.password}", postgres.socket_folder
    for url in (
        f" postgres://{rest}\r\n",
        f"postgresql+asyncpg://{rest}?sslmode=disable",
        f"postgresql://{account}@/postgres?host={folder}&port={postgres.port}",
        f"postgresql://{account}@{quote(str(folder), safe='')}:{postgres.port}/postgres",
    ):
        async with Database(tmp_path / "db", url).snapshot() as connection:
            assert await connection.scalar(text("SELECT current_user")) == "kob"


@pytest.mark.parametrize(
    ("url", "why"),
    [
        ("mysql://kob:hunter2@127.0.0.1:{closed}/kob", "postgresql://"),
        ("host=127.0.0.1 password=hunter2", "postgresql://"),
        ("postgresql://kob:hunter2/x@127.0.0.1:{closed}/kob", "percent-encode"),
        ("postgresql://kob:x@hunter2@127.0.0.1:{closed}/kob", "percent-encode"),
        ("postgresql://kob:hunter2#@127.0.0.1:{closed}/kob", "percent-encode"),
        ("postgresql://127.0.0.1:hunter2/kob", "port"),
        ("postgresql://kob:hunter2@127.0.0.1:{closed}/kob", "Cannot use PostgreSQL"),
        ("postgresql://kob:hunter2@127.0.0.1:{open}/postgres", "password authentication failed"),
        ("postgresql://kob:hunter2@127.0.0.1:{open}/postgres?sslmode=maybe", "sslmode"),
        ("postgresql://kob:hunter2@127.0.0.1:{open}/postgres?sslmode=require", "SSL"),
        ("postgresql://kob:hunter2@/postgres?host=127.0.0.1&port=x", "port"),
    ],
)
async def test_a_bad_url_gives_one_line_without_the_password(tmp_path, postgres, url, why):
    line = await refusal(tmp_path, url.format(closed=free_port(), open=postgres.port))
    assert why in line
    assert "hunter2" not in line


async def test_a_database_that_cannot_hold_chinese_is_refused(tmp_path, postgres):
    assert "UTF8" in await refusal(tmp_path, postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0"))


async def test_the_database_of_a_later_version_is_left_alone(tmp_path, database_url):
    database = Database(tmp_path / "db", database_url)
    async with database.opened(), database.write() as connection:
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "later version" in await refusal(tmp_path, database_url)


async def test_a_node_that_is_cut_off_loses_its_locks_and_then_connects_again(tmp_path, postgres):
    async with two_databases(tmp_path, postgres.new_database()) as (first, second):

        async def pause_with_a_lock():
            async with first.write() as paused:
                await paused.exec_driver_sql("LOCK TABLE users")
                await second.end_sessions_of("first")
                async with second.write_urgent() as connection:
                    await connection.exec_driver_sql("LOCK TABLE users")

        with pytest.raises(DATABASE_ERRORS) as lost:
            await pause_with_a_lock()
        assert is_outage(lost.value)
        async with first.write() as connection:
            assert await connection.scalar(text("SELECT count(*) FROM users")) == 0
