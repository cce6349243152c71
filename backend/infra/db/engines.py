"""Connection pools for each of the two databases."""

import re
import sqlite3
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import orjson
from asyncpg import ClientConfigurationError
from sqlalchemy import URL, Connection, Dialect, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from backend.infra.db.sqlite_driver import BufferedConnection

_CONNECT_SECONDS, _POOL_SECONDS, _CALL_SECONDS = 5, 10, 30
# The last frees the locks of a backend that froze in a transaction, should nobody cut it off sooner.
_SERVER_LIMITS = {"lock_timeout": "10s", "statement_timeout": "25s", "idle_in_transaction_session_timeout": "30s"}
_ADDRESS = re.compile(r"(\[.*\]|[^:]*)(:[0-9]{1,5})?")
_COMMON: dict[str, Any] = {
    "max_overflow": 0,
    "hide_parameters": True,  # Errors are logged, and parameters hold users' text.
    "json_serializer": lambda value: orjson.dumps(value).decode(),
    "json_deserializer": orjson.loads,
}


def sqlite_engine(file: Path, connections: int, begin: str | None = None, *, streams: bool = False) -> AsyncEngine:
    """Make a SQLite pool whose transactions start with `begin`. Without that, each statement commits alone.

    Only a pool that `streams` can read a result a part at a time.
    """
    options: dict[str, Any] = {"isolation_level": None, "timeout": 20}
    buffered = partial(BufferedConnection, partial(sqlite3.connect, file.absolute(), **options))
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        pool_size=connections,
        **({"connect_args": options} if streams else {"async_creator": buffered}),
        **_COMMON,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, record: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA foreign_keys = ON")
        cursor.execute("PRAGMA secure_delete = ON")  # A deleted account must not linger in free pages.
        cursor.close()

    if begin:

        @event.listens_for(engine.sync_engine, "begin")
        def start(connection: Connection) -> None:
            connection.exec_driver_sql(begin)

    return engine


def postgres_dsn(url: str) -> str:
    """Check a URL, and return it in libpq's form, which asyncpg reads itself.

    No error repeats the URL, since it may hold a password.
    """
    dsn, known = re.subn(r"^postgres(ql)?(\+asyncpg)?://", "postgresql://", url.strip(), flags=re.IGNORECASE)
    if not known:
        raise ValueError("it must look like postgresql://user:password@host:5432/database")
    try:
        parts = urlsplit(dsn)
        sound = dsn.count("@") == parts.netloc.count("@") <= 1 and not parts.fragment
        parse_qs(parts.query, strict_parsing=True)
    except ValueError:
        sound = False
    if not sound:
        raise ValueError("give options as ?name=value, and percent-encode @ / ? # [ ] in the password (%40 for @)")
    if not all(_ADDRESS.fullmatch(each) for each in parts.netloc.rpartition("@")[2].split(",")):
        raise ValueError("its port must be a number, as in host:5432")
    return dsn


def postgres_engine(
    dsn: str, application: str, connections: int, isolation: str = "READ COMMITTED", *, patient: bool = False
) -> AsyncEngine:
    """Make a PostgreSQL pool. A `patient` one has no time limits once it is connected."""
    # JIT compilation takes longer than any of our queries runs.
    settings = {"application_name": application, "jit": "off"} | ({} if patient else _SERVER_LIMITS)
    engine = create_async_engine(
        "postgresql+asyncpg://",
        pool_size=connections,
        pool_timeout=_POOL_SECONDS,
        isolation_level=isolation,
        connect_args={
            "dsn": dsn,
            "timeout": _CONNECT_SECONDS,
            "command_timeout": None if patient else _CALL_SECONDS,
            "server_settings": settings,
        },
        **_COMMON,
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(dialect: Dialect, record: object, arguments: Any, options: Any) -> Any:
        try:
            return dialect.connect(*arguments, **options)
        except TimeoutError:
            raise
        except OSError as error:  # Such as an unknown host or a missing socket file, which would pass for our mistake.
            raise ConnectionError(str(error)) from None
        except (ValueError, OverflowError) as error:
            if isinstance(error, ClientConfigurationError):
                raise
            raise ConnectionError("its port or one of its options is not valid") from None

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, record: object, proxy: object) -> None:
        # asyncpg sees the server hang up, so this finds a restart without the round trips of a ping.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine
