"""Backing a whole site up, and restoring it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, insert, select
from sqlalchemy.exc import StatementError

from backend.features.accounts.tables import signing_keys
from backend.features.accounts.tokens import TOKEN_PURPOSE
from backend.infra.db.data_folder import DataFolder, FolderInUseError
from backend.infra.db.errors import is_outage
from backend.infra.db.integrity import sqlite_problem
from backend.infra.db.migrate import known_revisions, migrate, revision_of, table_names
from backend.infra.timestamps import now
from kob.backup_file import BackupError, Heading, Line, TableStart, damaged, from_later_version, reading, writing
from kob.backup_tables import dump, load
from kob.storage import database_of, existing_database


async def back_up(file: Path, data_dir: Path) -> Counter[str]:
    """Returns the rows in each table. It migrates nothing, so a new release can back up before its first start."""
    database = await existing_database(data_dir)
    async with database.snapshot() as connection:
        return await connection.run_sync(_write, file, None if database.shared else DataFolder(data_dir))


async def restore_from(file: Path, data_dir: Path) -> Counter[str]:
    """In one transaction, tables and all, so that a failure leaves the target as empty as it was."""
    database = database_of(data_dir)
    with reading(file) as (heading, lines):
        if heading.revision not in known_revisions():
            raise from_later_version(file)
        with _held(None if database.shared else data_dir) as folder:
            async with database.maintenance() as connection:
                return await connection.run_sync(_fill, file, heading, lines, folder)


def _write(connection: Connection, file: Path, folder: DataFolder | None) -> Counter[str]:
    stored_key = select(signing_keys.c.secret).where(signing_keys.c.purpose == TOKEN_PURPOSE)
    key = folder.token_key() if folder else connection.scalar(stored_key)
    counts: Counter[str] = Counter()
    with writing(file, Heading(made_at=now(), revision=revision_of(connection), token_key=key)) as write:
        for line in dump(connection):
            write(line)
            if isinstance(line, TableStart):
                name = line.table
            else:
                counts[name] += 1
    return counts


def _fill(
    connection: Connection, file: Path, heading: Heading, lines: Iterator[tuple[Line, int]], folder: DataFolder | None
) -> Counter[str]:
    if table_names(connection):
        raise _not_empty(folder)
    migrate(connection, heading.revision)
    try:
        counts = load(connection, lines)
    except (ValueError, TypeError, StatementError) as error:
        if is_outage(error):
            raise
        raise damaged(file) from None
    migrate(connection)
    if heading.token_key and folder:
        folder.replace_token_key(heading.token_key)
    elif heading.token_key:
        connection.execute(insert(signing_keys), {"purpose": TOKEN_PURPOSE, "secret": heading.token_key})
    if not folder:
        connection.exec_driver_sql("ANALYZE")  # Or the first queries are planned for empty tables.
    return counts


def _not_empty(folder: DataFolder | None) -> BackupError:
    where, other = (folder.database, "--data-dir") if folder else ("The database at KOB_DATABASE_URL", "database")
    return BackupError(f"{where} is not empty, and a restore overwrites nothing. Restore into a new {other}.")


@contextmanager
def _held(data_dir: Path | None) -> Iterator[DataFolder | None]:
    """Keeps a server out of a SQLite folder. On PostgreSQL one that starts waits, and one that runs has made tables."""
    if data_dir is None:
        yield None
        return
    folder = DataFolder(data_dir)
    if sqlite_problem(folder.database, used=False, thorough=True):  # Even connecting would change such a file.
        raise _not_empty(folder)
    try:
        lock = folder.lock()
    except FolderInUseError:
        raise BackupError(f"A server is running on {data_dir}. Restore into a new --data-dir.") from None
    was_there = folder.database.exists()
    try:
        yield folder
    except BaseException:
        if not was_there:
            folder.database.unlink(missing_ok=True)
        raise
    finally:
        lock.release()
