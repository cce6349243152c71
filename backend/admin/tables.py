from sqlalchemy import JSON, Column, Integer, Table, Text

from backend.database import Moment, metadata

# `kob admin` is another process, so it leaves word here for running servers, which need no admin port or password.
orders = Table(
    "orders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    sqlite_autoincrement=True,
)
