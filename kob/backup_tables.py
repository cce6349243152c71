"""Copies rows out of and into SQLite or PostgreSQL. Tables are reflected, so this works for any release's schema."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import (
    JSON,
    Connection,
    LargeBinary,
    MetaData,
    Table,
    Text,
    cast,
    column,
    delete,
    func,
    insert,
    select,
    table,
    text,
)

from backend.features.accounts.tables import signing_keys
from kob.backup_file import Line, TableStart

# The header carries the first two, and the others describe processes that will be gone.
_EXCLUDED_TABLES = {"alembic_version", signing_keys.name, "nodes", "tickets"}
_BATCH_ROWS, _BINARY_BATCH_ROWS, _BATCH_BYTES = 200, 8, 1 << 20
_SQLITE_SEQUENCES = table("sqlite_sequence", column("name"), column("seq"))


def dump(connection: Connection) -> Iterator[Line]:
    """Yield the lines of a backup. Each table comes after the tables that its foreign keys refer to."""
    for each in _tables(connection).values():
        yield TableStart(table=each.name, columns=each.c.keys(), last_id=_last_id(connection, each))
        # JSON goes as its text, which is quicker and keeps a JSON null apart from SQL's.
        values = [cast(field, Text) if isinstance(field.type, JSON) else field for field in each.c]
        batch = _BINARY_BATCH_ROWS if any(isinstance(field.type, LargeBinary) for field in each.c) else _BATCH_ROWS
        for row in connection.execute(select(*values).execution_options(yield_per=batch)):
            yield [b64encode(value).decode() if isinstance(value, bytes) else value for value in row]


def load(connection: Connection, lines: Iterable[tuple[Line, int]]) -> Counter[str]:
    """Insert a backup's rows, and return the number in each table.

    The database must be new, and at the backup's migration. Raises ValueError if the rows do not fit its tables.
    """
    tables = _tables(connection)
    for each in reversed(tables.values()):
        connection.execute(delete(each))  # Whatever the migrations put there is in the backup too.
    counts: Counter[str] = Counter()
    for start, rows in _batches(lines):
        target = tables.get(start.table)
        if target is None or sorted(start.columns) != sorted(target.c.keys()):
            raise ValueError(start.table)
        if start.table not in counts and start.last_id:
            _set_last_id(connection, target, start.last_id)
        counts[start.table] += len(rows)
        if rows:
            _insert(connection, target, [dict(zip(start.columns, row, strict=True)) for row in rows])
    if missing := tables.keys() - counts.keys():
        raise ValueError(missing)
    return counts


def _tables(connection: Connection) -> dict[str, Table]:
    found = MetaData()
    found.reflect(connection)
    return {each.name: each for each in found.sorted_tables if each.name not in _EXCLUDED_TABLES}


def _batches(lines: Iterable[tuple[Line, int]]) -> Iterator[tuple[TableStart, list[list[Any]]]]:
    start, size = None, 0
    rows: list[list[Any]] = []
    for line, length in lines:
        if start and (isinstance(line, TableStart) or size > _BATCH_BYTES):
            yield start, rows
            rows, size = [], 0
        if isinstance(line, TableStart):
            start = line
        elif start:
            rows.append(line)
            size += length
        else:
            raise ValueError("a row comes before any table")
    if start:
        yield start, rows


def _insert(connection: Connection, target: Table, rows: list[dict[str, Any]]) -> None:
    for field in target.c:
        if isinstance(field.type, LargeBinary):
            for row in rows:
                row[field.name] = None if row[field.name] is None else b64decode(row[field.name], validate=True)
    # With no type, JSON's text is stored as it stands and not encoded again.
    fields = [column(field.name, None if isinstance(field.type, JSON) else field.type) for field in target.c]
    connection.execute(insert(table(target.name, *fields)), rows)


def _sequence(connection: Connection, of: Table) -> str | None:
    found = select(func.pg_get_serial_sequence(of.name, "id"))
    return connection.scalar(found) if "id" in of.c else None


def _last_id(connection: Connection, of: Table) -> int | None:
    last: int | None = None
    if connection.dialect.name == "sqlite":
        last = connection.scalar(select(_SQLITE_SEQUENCES.c.seq).where(_SQLITE_SEQUENCES.c.name == of.name))
    elif sequence := _sequence(connection, of):
        last = connection.scalar(text(f"SELECT last_value FROM {sequence} WHERE is_called"))
    return last


def _set_last_id(connection: Connection, of: Table, last_id: int) -> None:
    """Restore a table's id counter. Records and tokens name bots and users by id, so no id may be used twice."""
    if connection.dialect.name == "sqlite":
        connection.execute(delete(_SQLITE_SEQUENCES).where(_SQLITE_SEQUENCES.c.name == of.name))
        connection.execute(insert(_SQLITE_SEQUENCES), {"name": of.name, "seq": last_id})
    elif sequence := _sequence(connection, of):
        connection.execute(select(func.setval(sequence, last_id)))
