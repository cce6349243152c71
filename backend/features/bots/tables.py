"""The tables of bots and their versions."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

bots = Table(
    "bots",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("playing_version", Integer),
    Column("created_at", Timestamp, nullable=False),
    Column("updated_at", Timestamp, nullable=False),
    # Saves are numbered as they arrive, on whichever backend, and the highest number stored is the latest.
    Column("saves_begun", Integer, nullable=False, server_default="0"),
    Column("save_stored", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)

bot_versions = Table(
    "bot_versions",
    metadata,
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("language", Text, nullable=False),
    Column("compiles", Boolean, nullable=False),
    Column("diagnostics", JSON, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("source", Text, nullable=False),
    Column("size", Integer, nullable=False, server_default="0"),
)
