"""The tables of live backends and of the events that they poll."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    # The lease. It is a count and not a time, so that no two clocks have to agree.
    Column("beats", BigInteger, nullable=False),
    Column("alone", Boolean, nullable=False),
)
# Events for every running backend. `kob admin` writes here too, so a server needs no admin port or password.
events = Table(
    "orders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("created_at", Timestamp, nullable=False, index=True),
    sqlite_autoincrement=True,
)
