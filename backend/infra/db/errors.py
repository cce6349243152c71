"""Tells database errors that a retry may cure from those that it will not."""

import asyncpg
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from backend.infra.db.full_disk import is_disk_full

DATABASE_ERRORS: tuple[type[Exception], ...] = (
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
    TimeoutError,
)
"""The errors that a call raises when the database is down, or when its transaction must be tried again."""
_LOCK_NOT_AVAILABLE, _DEADLOCK = "55P03", "40P01"
# By prefix: the connection, a standby or an idle transaction, the login, a missing database, a conflict, the server's
# resources, a lock, and a shutdown or timeout.
_POSTGRES_OUTAGES = ("08", "25006", "25P03", "28", "3D", "40", "53", _LOCK_NOT_AVAILABLE, "57")
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR")


def _sqlstate(error: BaseException) -> str | None:
    """Return PostgreSQL's code for the error, if it gave one."""
    return getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlstate", None)


def is_lock_conflict(error: Exception) -> bool:
    """Whether PostgreSQL gave up waiting for a lock, or found a deadlock."""
    return _sqlstate(error) in (_LOCK_NOT_AVAILABLE, _DEADLOCK)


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
    """Describe an error in one line, without the statement or the detail, which may quote users' text."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0].strip(" .") or "it does not answer"


def is_temporary(error: Exception) -> bool:
    """Whether a database call that raised this may work later. An OSError is then a host that cannot be reached."""
    return is_outage(error) or isinstance(error, OSError)
