"""Checks, without changing it, that a database is ours and is not damaged."""

import shutil
import sqlite3
from collections.abc import Iterator, Set
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from servicekit.temporary_folder import TemporaryFolder

# Every release has these. Alembic's table alone proves nothing, since other programs have one too.
_OUR_TABLES = {"alembic_version", "users", "logins", "bots", "bot_versions", "matches", "seats"}
_SMALLEST_PAGE = 512


class DatabaseUnusableError(Exception):
    """The database cannot be used. The text is one line for the operator, and never holds the password."""


def tables_problem(tables: Set[str]) -> str | None:
    """Return what is wrong with a database that has these tables, if anything. Having none is fine."""
    if not tables or tables >= _OUR_TABLES:
        return None
    return f"is another program's database, or has lost tables (it has {ascii(sorted(tables)[:3])[1:-1]})"


def sqlite_problem(file: Path, used: bool, thorough: bool) -> str | None:
    """Return what is wrong with a SQLite file, if anything.

    It may be missing or blank unless it has been `used`. A `thorough` check reads all of it.
    """
    # SQLite would delete the log of an empty file, and the log may be all that is left.
    if not (size := _size_of(file)):
        lost = used or _size_of(_wal_of(file))
        return f"is {'empty' if file.exists() else 'missing'}, but this folder has held a site" if lost else None
    if size % _SMALLEST_PAGE and not _wal_of(file).exists():
        return "is cut short, or is not a database"
    try:
        with _read_only(file) as database:
            listed = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
            if not (tables := {name for (name,) in database.execute(listed)}):
                return "has no tables, but this folder has held a site" if used else None
            if problem := tables_problem(tables):
                return problem
            if not database.execute("SELECT 1 FROM alembic_version").fetchall():
                return "is damaged (it does not say which version wrote it)"
            if thorough and database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                return "is damaged (it fails SQLite's integrity check)"
    except sqlite3.OperationalError as error:  # Such as a lock or a permission, which no restore would mend.
        raise DatabaseUnusableError(f"Cannot use {file}: {error}.") from None
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        return f"is damaged ({ascii(str(error))[1:-1]})"
    return None


def _size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def _wal_of(file: Path) -> Path:
    """Return the path of SQLite's write-ahead log, which is there while a server runs and after a crash."""
    return file.with_name(f"{file.name}-wal")


@contextmanager
def _read_only(file: Path) -> Iterator[sqlite3.Connection]:
    """Open a SQLite file without writing to its folder.

    With `mode=ro` alone, SQLite would still create or rewrite the log's index beside the file.
    """
    with ExitStack() as stack:
        if not _wal_of(file).exists():
            options = "immutable=1"
        elif _size_of(file.with_name(f"{file.name}-shm")):
            options = "mode=ro&readonly_shm=1"
        else:
            elsewhere = stack.enter_context(closing(TemporaryFolder("kob-check-"))).path
            for part in file, _wal_of(file):
                shutil.copyfile(part, elsewhere / part.name)
            file, options = elsewhere / file.name, "mode=ro"
        uri = f"{file.absolute().as_uri()}?{options}"
        yield stack.enter_context(closing(sqlite3.connect(uri, timeout=20, uri=True)))
