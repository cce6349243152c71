"""The table of bots' test positions."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text, UniqueConstraint

from backend.infra.db.schema import Timestamp, metadata

kept_positions = Table(
    "kept_positions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    # A hash of the board and the seat, which is the same whichever match led there.
    Column("fingerprint", Text, nullable=False),
    Column("position", JSON, nullable=False),
    # `right_moves` and `played`. The latter can't be a column, since SQLite does not keep a bare number as JSON text.
    Column("moves", JSON, nullable=False),
    Column("note", Text, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    # A check is due while this is below the bot's `playing_version`, so a restart loses none.
    Column("checked_version", Integer, nullable=False, server_default="0"),
    Column("last_check", JSON(none_as_null=True)),
    Column("previous_check", JSON(none_as_null=True)),
    UniqueConstraint("bot_id", "fingerprint"),
    sqlite_autoincrement=True,
)
