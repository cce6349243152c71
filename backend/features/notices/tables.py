"""The table of notices."""

from sqlalchemy import Column, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    sqlite_autoincrement=True,
)
