"""Backs up a whole site, and restores it."""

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
from kob.backup_file import (
    BackupError,
    Header,
    Line,
    TableStart,
    damaged_error,
    later_version_error,
    read_backup,
    write_backup,
)
from kob.backup_tables import dump, load
from kob.storage import database_for, existing_database


async def back_up(file: Path, data_dir: Path) -> Counter[str]:
    """Write a backup, and return the number of rows in each table.

    It migrates nothing, so a new release can back up before its first start.
    """
    database = await existing_database(data_dir)
    async with database.snapshot() as connection:
        return await connection.run_sync(_write, file, None if database.shared else DataFolder(data_dir))


async def restore_from(file: Path, data_dir: Path) -> Counter[str]:
    """Restore a backup, and return the number of rows in each table.

    One transaction creates the tables and fills them, so a failure leaves the target as empty as it was.
    """
    database = database_for(data_dir)
    with read_backup(file) as (header, lines):
        if header.revision not in known_revisions():
            raise later_version_error(file)
        with _locked_folder(None if database.shared else data_dir) as folder:
            async with database.maintenance() as connection:
                return await connection.run_sync(_restore, file, header, lines, folder)


def _write(connection: Connection, file: Path, folder: DataFolder | None) -> Counter[str]:
    stored_key = select(signing_keys.c.secret).where(signing_keys.c.purpose == TOKEN_PURPOSE)
    key = folder.token_key() if folder else connection.scalar(stored_key)
    counts: Counter[str] = Counter()
    with write_backup(file, Header(made_at=now(), revision=revision_of(connection), token_key=key)) as write:
        for line in dump(connection):
            write(line)
            if isinstance(line, TableStart):
                name = line.table
            else:
                counts[name] += 1
    return counts


def _restore(
    connection: Connection, file: Path, header: Header, lines: Iterator[tuple[Line, int]], folder: DataFolder | None
) -> Counter[str]:
    if table_names(connection):
        raise _not_empty_error(folder)
    migrate(connection, header.revision)
    try:
        counts = load(connection, lines)
    except (ValueError, TypeError, StatementError) as error:
        if is_outage(error):
            raise
        raise damaged_error(file) from None
    migrate(connection)
    if header.token_key and folder:
        folder.replace_token_key(header.token_key)
    elif header.token_key:
        connection.execute(insert(signing_keys), {"purpose": TOKEN_PURPOSE, "secret": header.token_key})
    if not folder:
        connection.exec_driver_sql("ANALYZE")  # Otherwise the first queries are planned for empty tables.
    return counts


def _not_empty_error(folder: DataFolder | None) -> BackupError:
    where, other = (folder.database, "--data-dir") if folder else ("The database at KOB_DATABASE_URL", "database")
    return BackupError(f"{where} is not empty, and a restore overwrites nothing. Restore into a new {other}.")


@contextmanager
def _locked_folder(data_dir: Path | None) -> Iterator[DataFolder | None]:
    """Lock a SQLite data folder against servers, and remove a new database file if the restore fails.

    PostgreSQL needs no lock: a server that starts waits for the restore, and one that runs has already made tables.
    """
    if data_dir is None:
        yield None
        return
    folder = DataFolder(data_dir)
    if sqlite_problem(folder.database, used=False, thorough=True):  # Even connecting would change such a file.
        raise _not_empty_error(folder)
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
