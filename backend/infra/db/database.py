"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from enum import IntEnum
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Table, func, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from backend.infra.db.disk_space import DiskSpace
from backend.infra.db.engines import postgres_dsn, postgres_engine, sqlite_engine
from backend.infra.db.errors import DATABASE_ERRORS, is_lock_conflict, reason_of
from backend.infra.db.integrity import DatabaseUnusableError
from backend.infra.db.migrate import migrate

Answer = TypeVar("Answer")


_APPLICATION = "kob"
_LOCK_SPACE = int.from_bytes(b"kob")
_DELETION_TRIES = 25


class AdvisoryLock(IntEnum):
    """The advisory locks, each for work that only one transaction at a time may do."""

    MIGRATIONS = 1
    EVENTS = 2
    JOBS = 3


class Database:
    """The connection pools for SQLite at `file`, or for PostgreSQL if there is a `url`. `name` is this node's id."""

    def __init__(self, file: Path, url: str | None = None, name: str = "") -> None:
        self._file = file
        self.shared = bool(url and url.strip())
        if url and self.shared:
            try:
                dsn, application = postgres_dsn(url), _application_name(name)
            except ValueError as error:
                raise DatabaseUnusableError(f"KOB_DATABASE_URL is not valid: {error}.") from None
            self._writers = postgres_engine(dsn, application, 8)
            self._readers = postgres_engine(dsn, application, 6, "AUTOCOMMIT")
            self._urgent = postgres_engine(dsn, application, 2)
            self._maintenance = postgres_engine(dsn, application, 1, patient=True)
            self._snapshots = postgres_engine(dsn, application, 1, "REPEATABLE READ", patient=True)
        else:
            # SQLite has one writer; a pool of one makes the others wait their turn instead of spinning.
            self._writers = sqlite_engine(file, 1, "BEGIN IMMEDIATE")
            self._readers = sqlite_engine(file, 4)
            self._urgent = sqlite_engine(file, 1, "BEGIN IMMEDIATE")
            self._maintenance = sqlite_engine(file, 1, "BEGIN IMMEDIATE", streams=True)
            self._snapshots = sqlite_engine(file, 1, "BEGIN", streams=True)
        self.disk = DiskSpace(None if self.shared else file.parent, self._writers, self._urgent)

    def read(self) -> AsyncConnection:
        """Return a connection for reading. Each statement sees what was committed when it began."""
        return self._readers.connect()

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Open a transaction, which is committed when the block ends.

        On PostgreSQL others run beside it, so lock a row before acting on what was read from it.
        """
        return self._writers.begin()

    def write_urgent(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Open a transaction as `write` does, but never wait for a connection behind ordinary work."""
        return self._urgent.begin()

    async def write_deletion(self, work: Callable[[AsyncConnection], Awaitable[Answer]]) -> Answer:
        """Run a deletion in a transaction, and retry it if it meets a lock.

        Cascades lock rows in an order that we cannot choose. It rolls back well before PostgreSQL would look for a
        deadlock, so other transactions go on unharmed.
        """
        for _ in range(_DELETION_TRIES if self.shared else 0):
            try:
                async with self.write() as connection:
                    await connection.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")
                    return await work(connection)
            except DBAPIError as error:
                if not is_lock_conflict(error):
                    raise
            await asyncio.sleep(0.05)
        async with self.write() as connection:
            return await work(connection)

    async def end_sessions_of(self, name: str) -> None:
        """End every session of that node, so that a paused one holds no locks."""
        if self.shared:
            ending = text(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE application_name = :name AND datname = current_database() AND pid <> pg_backend_pid()"
            )
            async with self.write_urgent() as connection:
                await connection.execute(ending, {"name": _application_name(name)})

    async def purge_deleted(self) -> None:
        """Empty SQLite's journal, which still holds the pages as they were before a deletion."""
        if not self.shared:
            async with self.read() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """Migrate the tables on entry, and close the pools on exit."""
        try:
            async with self.maintenance() as connection:
                await connection.run_sync(migrate)
            yield
        finally:
            for engine in (self._readers, self._writers, self._urgent):
                await engine.dispose()

    @asynccontextmanager
    async def maintenance(self) -> AsyncIterator[AsyncConnection]:
        """Open a transaction with no time limit, on the tables as they are, while nobody else migrates them."""
        async with self._one_off_transaction(self._maintenance) as connection:
            if self.shared and (encoding := await connection.scalar(text("SHOW server_encoding"))) != "UTF8":
                raise DatabaseUnusableError(
                    f"The PostgreSQL database is encoded in {encoding}. Create it with ENCODING 'UTF8'."
                )
            await take_advisory_lock(connection, AdvisoryLock.MIGRATIONS)
            if self.shared:  # PostgreSQL alters no table that has deferred checks waiting.
                await connection.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")
            yield connection

    def snapshot(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Open a transaction that sees the tables as at its first read, has no time limit, and blocks no writer."""
        return self._one_off_transaction(self._snapshots)

    @asynccontextmanager
    async def _one_off_transaction(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            if not self.shared and not self._file.exists():
                self._file.touch(mode=0o600)  # SQLite gives its journal the mode of this file.
            async with engine.begin() as connection:
                yield connection
        except DATABASE_ERRORS as error:
            where = "PostgreSQL at KOB_DATABASE_URL" if self.shared else self._file
            raise DatabaseUnusableError(f"Cannot use {where}: {reason_of(error)}.") from None
        finally:
            await engine.dispose()


def upsert(connection: AsyncConnection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """Return an insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


def cached_by_dialect(build: Callable[[AsyncConnection], Answer]) -> Callable[[AsyncConnection], Answer]:
    """Cache a frequent statement for each kind of database. Building one costs more than running it."""
    built: dict[str, Answer] = {}

    def statement(connection: AsyncConnection) -> Answer:
        if (kind := connection.dialect.name) not in built:
            built[kind] = build(connection)
        return built[kind]

    return statement


async def take_advisory_lock(connection: AsyncConnection, lock: AdvisoryLock) -> None:
    """Take a lock until the transaction ends. SQLite needs none, as it has only one writer."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(_LOCK_SPACE, int(lock))))


def _application_name(node: str) -> str:
    """Return a node's `application_name` as PostgreSQL would store it."""
    return f"{_APPLICATION} {node}".strip().encode("ascii", "replace")[:63].decode()
