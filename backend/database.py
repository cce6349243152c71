"""The connection to the database, and what all tables share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from pathlib import Path
from typing import TypeVar

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import BigInteger, Connection, Dialect, MetaData, Table, TypeDecorator, func, inspect, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from backend.disk_space import DiskSpace
from backend.engines import postgres_dsn, postgres_engine, sqlite_engine
from backend.full_disk import is_disk_full
from backend.storage_check import DatabaseUnusableError as DatabaseUnusableError
from backend.storage_check import tables_problem

Answer = TypeVar("Answer")

DATABASE_ERRORS: tuple[type[Exception], ...] = (
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
    TimeoutError,
)
"""What a call raises when the database is down, or when its transaction must be tried again."""

MAX_ID = 2**31 - 1
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_APPLICATION = "kob"
_LOCK_SPACE = int.from_bytes(b"kob")
_GIVING_WAY_TRIES = 25
_LOCK_NOT_AVAILABLE, _DEADLOCK = "55P03", "40P01"
# By prefix: the connection, a standby or an idle transaction, the login, a missing database, a conflict, the server's
# resources, a lock, and a shutdown or timeout.
_POSTGRES_OUTAGES = ("08", "25006", "25P03", "28", "3D", "40", "53", _LOCK_NOT_AVAILABLE, "57")
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR")
# Without those of extensions, which a host may put in every new database.
_POSTGRES_TABLES = text(
    "SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
    " WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname = ANY (current_schemas(false)) AND NOT EXISTS"
    " (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')"
)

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


class Turn(IntEnum):
    """What only one transaction at a time may do."""

    MIGRATING = 1
    ORDERING = 2


class Database:
    """SQLite at `file`, or PostgreSQL if there is a `url`. `name` is that of this node."""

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
            self._apart = postgres_engine(dsn, application, 2)
            self._patient = postgres_engine(dsn, application, 1, patient=True)
            self._snapshots = postgres_engine(dsn, application, 1, "REPEATABLE READ", patient=True)
        else:
            # SQLite has one writer; a pool of one makes the others wait their turn instead of spinning.
            self._writers = sqlite_engine(file, 1, "BEGIN IMMEDIATE")
            self._readers = sqlite_engine(file, 4)
            self._apart = sqlite_engine(file, 1, "BEGIN IMMEDIATE")
            self._patient = sqlite_engine(file, 1, "BEGIN IMMEDIATE")
            self._snapshots = sqlite_engine(file, 1, "BEGIN")
        self.disk = DiskSpace(None if self.shared else file.parent, self._writers, self._apart)

    def read(self) -> AsyncConnection:
        """Each statement sees what was committed when it began."""
        return self._readers.connect()

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """One transaction, committed when the block ends.

        On PostgreSQL others run beside it, so lock a row before acting on what was read from it.
        """
        return self._writers.begin()

    def write_apart(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Like `write`, but it never waits for a connection behind ordinary work."""
        return self._apart.begin()

    async def write_giving_way(self, work: Callable[[AsyncConnection], Awaitable[Answer]]) -> Answer:
        """For deletions, whose cascades lock rows in an order that is not ours to choose.

        It lets go and starts again well before PostgreSQL would look for a deadlock, so the others go on unharmed.
        """
        for _ in range(_GIVING_WAY_TRIES if self.shared else 0):
            try:
                async with self.write() as connection:
                    await connection.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")
                    return await work(connection)
            except DBAPIError as error:
                if _sqlstate(error) not in (_LOCK_NOT_AVAILABLE, _DEADLOCK):
                    raise
            await asyncio.sleep(0.05)
        async with self.write() as connection:
            return await work(connection)

    async def cut_off(self, name: str) -> None:
        """Ends every session of that node, so that a paused one holds no locks."""
        if self.shared:
            ending = text(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE application_name = :name AND datname = current_database() AND pid <> pg_backend_pid()"
            )
            async with self.write_apart() as connection:
                await connection.execute(ending, {"name": _application_name(name)})

    async def forget_deleted(self) -> None:
        """Empties SQLite's journal, which still holds the pages as they were before a deletion."""
        if not self.shared:
            async with self.read() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """Brings the tables up to date first."""
        try:
            async with self.maintenance() as connection:
                await connection.run_sync(migrate)
            yield
        finally:
            for engine in (self._readers, self._writers, self._apart):
                await engine.dispose()

    @asynccontextmanager
    async def maintenance(self) -> AsyncIterator[AsyncConnection]:
        """One transaction with no time limit, on the tables as they are, while nobody else migrates them."""
        async with self._once(self._patient) as connection:
            if self.shared and (encoding := await connection.scalar(text("SHOW server_encoding"))) != "UTF8":
                raise DatabaseUnusableError(
                    f"The PostgreSQL database is encoded in {encoding}. Create it with ENCODING 'UTF8'."
                )
            await take_turn(connection, Turn.MIGRATING)
            yield connection

    def snapshot(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Sees the tables as they are at its first read, for as long as it likes, and holds up no writer."""
        return self._once(self._snapshots)

    @asynccontextmanager
    async def _once(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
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
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


def built_once(build: Callable[[AsyncConnection], Answer]) -> Callable[[AsyncConnection], Answer]:
    """For a busy statement that depends on the kind of database. Building one costs more than running it."""
    built: dict[str, Answer] = {}

    def statement(connection: AsyncConnection) -> Answer:
        if (kind := connection.dialect.name) not in built:
            built[kind] = build(connection)
        return built[kind]

    return statement


async def take_turn(connection: AsyncConnection, turn: Turn) -> None:
    """Holds it until the transaction ends. SQLite's one writer holds every turn already."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(_LOCK_SPACE, int(turn))))


def _sqlstate(error: BaseException) -> str | None:
    """PostgreSQL's code for the error, if it gave one."""
    return getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlstate", None)


def is_outage(error: Exception) -> bool:
    """Whether the database was away or too busy, so that the same call may work later."""
    if isinstance(error, ConnectionError | TimeoutError | PoolTimeoutError | asyncpg.InternalClientError):
        return True
    if is_disk_full(error):
        return True
    if isinstance(error, DBAPIError) and (
        error.connection_invalidated or getattr(error.orig, "sqlite_errorname", "").startswith(_SQLITE_OUTAGES)
    ):
        return True
    return (_sqlstate(error) or "").startswith(_POSTGRES_OUTAGES)


def reason_of(error: Exception) -> str:
    """One line, without the statement or the detail, which may quote users' text."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0].strip(" .") or "it does not answer"


def table_names(connection: Connection) -> set[str]:
    if connection.dialect.name == "postgresql":
        return set(connection.scalars(_POSTGRES_TABLES))
    return set(inspect(connection).get_table_names())


def revision_of(connection: Connection) -> str | None:
    """None if there are no tables yet. Raises DatabaseUnusableError if they are not a site's."""
    if not (tables := table_names(connection)):
        return None
    if not (problem := tables_problem(tables)):
        if len(revisions := MigrationContext.configure(connection).get_current_heads()) == 1:
            return revisions[0]
        problem = "is damaged (it does not say which version wrote it)"
    if connection.dialect.name == "sqlite":
        raise DatabaseUnusableError(f"{connection.engine.url.database} {problem}.")
    raise DatabaseUnusableError(
        f"The database at KOB_DATABASE_URL {problem}. Nothing was changed. Name the site's own database there, or a"
        " new one from `createdb`, which `kob restore BACKUP` can fill before the first start."
    )


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(_migrations()).walk_revisions()}


def migrate(connection: Connection, revision: str = "head") -> None:
    if revision_of(connection) not in {None, *known_revisions()}:
        raise DatabaseUnusableError("The database was written by a later version of King of Bots. Upgrade this one.")
    command.upgrade(_migrations(connection), revision)


def _migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "backend:migrations")
    return config


def _application_name(node: str) -> str:
    """As PostgreSQL would store it."""
    return f"{_APPLICATION} {node}".strip().encode("ascii", "replace")[:63].decode()
