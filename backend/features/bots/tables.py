"""The tables of bots, their versions and their files."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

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
    # What it counts for in the quota, besides the contents of its files.
    Column("size", Integer, nullable=False, server_default="0"),
    Column("message", Text, nullable=False, server_default=""),
)

file_contents = Table(
    "file_contents",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("sha256", Text, nullable=False),
    Column("size", Integer, nullable=False),
    # Set from an upload until the next save that names it.
    Column("uploaded_at", Timestamp, index=True),
    UniqueConstraint("sha256", "user_id"),
    sqlite_autoincrement=True,
)

file_chunks = Table(
    "file_chunks",
    metadata,
    Column("content_id", ForeignKey("file_contents.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)


def content_column() -> Column[int]:
    """Return a `content_id` column, which keeps a content from being deleted. Its rows must go with the account.

    The key is checked at the commit, since deleting an account reaches the content and the row in no set order.
    """
    key = ForeignKey("file_contents.id", deferrable=True, initially="DEFERRED")
    return Column("content_id", key, nullable=False, index=True)


bot_version_files = Table(
    "bot_version_files",
    metadata,
    Column("bot_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("path", Text, primary_key=True),
    content_column(),
    ForeignKeyConstraint(["bot_id", "number"], ["bot_versions.bot_id", "bot_versions.number"], ondelete="CASCADE"),
)
