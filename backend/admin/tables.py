from sqlalchemy import JSON, Column, Integer, Table, Text

from backend.database import Moment, metadata

# `kob admin` and other backends leave word here for running servers, which so need no admin port or password.
orders = Table(
    "orders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("created_at", Moment, nullable=False, index=True),
    sqlite_autoincrement=True,
)
