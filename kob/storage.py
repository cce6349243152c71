"""Opens a site's database for a command: the one at KOB_DATABASE_URL, or else the one in the data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from backend.infra.db.data_folder import DATABASE_NAME, DataFolder
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS, reason_of
from backend.infra.db.integrity import DatabaseUnusableError
from backend.infra.db.migrate import revision_of
from kob.failure import fail


def database_for(data_dir: Path) -> Database:
    return Database(data_dir / DATABASE_NAME, os.environ.get("KOB_DATABASE_URL"))


async def existing_database(data_dir: Path) -> Database:
    """Return the database of an existing site. A mistyped folder or URL is refused, and nothing is created there."""
    database, file = database_for(data_dir), data_dir / DATABASE_NAME
    if not database.shared:
        _check_file(file)
    async with database.snapshot() as connection:
        if not await connection.run_sync(revision_of):
            where = "The database at KOB_DATABASE_URL" if database.shared else file
            raise DatabaseUnusableError(f"{where} holds no King of Bots site.")
    return database


def _check_file(file: Path) -> None:
    try:
        if file.parent.is_dir():
            DataFolder(file.parent).check_database()
        file.open("r+b").close()
    except OSError as error:
        raise DatabaseUnusableError(
            f"Cannot open {file}: {error.strerror}. Give the server's --data-dir, or its KOB_DATABASE_URL."
        ) from None
    if not file.stat().st_size:  # Connecting would write a header into it.
        raise DatabaseUnusableError(f"{file} holds no King of Bots site.")


@contextmanager
def exit_on_database_error() -> Iterator[None]:
    try:
        yield
    except DatabaseUnusableError as error:
        fail(str(error))
    except DATABASE_ERRORS as error:
        fail(f"That did not work: {reason_of(error)}.")
