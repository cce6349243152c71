"""The table of chat lines and notices."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

# Only masked text is stored.
chat_lines = Table(
    "chat_lines",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("channel", Text, nullable=False),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), index=True),
    Column("notice", Text),
    Column("text", Text),
    Column("created_at", Timestamp, nullable=False, index=True),
    Column("key", Text),
    Index(None, "channel", "id"),
    Index("ix_chat_lines_key", "key", "user_id", "channel", unique=True),
    sqlite_autoincrement=True,
)
