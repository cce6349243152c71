"""An aiosqlite connection that visits its thread once for a statement.

aiosqlite's own goes there four times, to open a cursor, execute, fetch and close, and each visit costs more than most
of our statements do.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Any, Self

import aiosqlite


class BufferedConnection(aiosqlite.Connection):
    """A connection whose cursors fetch all their rows at once, so it is no use for streaming."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, iter_chunk_size=1)
        self._thread.daemon = True  # As SQLAlchemy makes it, so that an open connection never holds up an exit.

    def cursor(self) -> Any:
        return _BufferedCursor(self)

    async def rollback(self) -> None:
        if self.in_transaction:  # The pool rolls back every connection that is returned to it.
            await super().rollback()

    async def in_thread(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]


class _BufferedCursor:
    """As much of aiosqlite's cursor as SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: BufferedConnection) -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, parameters: Any = ()) -> None:
        await self._connection.in_thread(lambda sqlite: self._keep(sqlite.execute(statement, parameters)))

    async def executemany(self, statement: str, parameters: Any) -> None:
        await self._connection.in_thread(lambda sqlite: self._keep(sqlite.executemany(statement, parameters)))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """Do nothing: SQLite's cursor was closed with its last row."""

    def _keep(self, cursor: sqlite3.Cursor) -> None:
        with closing(cursor):
            self._rows = cursor.fetchall()
            self.description, self.rowcount, self.lastrowid = cursor.description, cursor.rowcount, cursor.lastrowid
