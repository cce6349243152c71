"""The connection to the database, and what all tables share."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from sqlalchemy import URL, BigInteger, Connection, Dialect, MetaData, TypeDecorator, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

MAX_ID = 2**31 - 1
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def now() -> datetime:
    return datetime.now(UTC)


def to_microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def from_microseconds(count: int) -> datetime:
    return _EPOCH + count * _MICROSECOND


class Moment(TypeDecorator[datetime]):
    """Microseconds since 1970, because SQLite would drop a time zone."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else to_microseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else from_microseconds(value)


class Database:
    def __init__(self, file: Path) -> None:
        # SQLite has one writer; a pool of one makes the others wait their turn instead of spinning.
        self._writer = _engine(file, connections=1)
        self._readers = _engine(file, connections=4)

        @event.listens_for(self._writer.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    def read(self) -> AsyncConnection:
        return self._readers.connect()

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """One transaction, committed when the block ends."""
        return self._writer.begin()

    async def forget_deleted(self) -> None:
        """Empties the journal, which still holds the pages as they were before a deletion."""
        async with self.read() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        try:
            async with self.write() as connection:
                await connection.run_sync(_migrate)
            yield
        finally:
            await self._readers.dispose()
            await self._writer.dispose()


def _engine(file: Path, connections: int) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,  # Errors are logged, and parameters hold users' text.
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        connect_args={"isolation_level": None, "timeout": 20},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, record: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA foreign_keys = ON")
        cursor.execute("PRAGMA secure_delete = ON")  # A deleted account must not linger in free pages.
        cursor.close()

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "backend:migrations")
    command.upgrade(config, "head")
