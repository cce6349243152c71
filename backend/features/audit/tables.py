"""The table of staff actions."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

staff_actions = Table(
    "staff_actions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("created_at", Timestamp, nullable=False),
    Column("actor_id", ForeignKey("users.id", ondelete="SET NULL"), index=True),
    # Tells `kob admin` from an actor whose account is gone.
    Column("by_command", Boolean, nullable=False, default=False),
    Column("action", Text, nullable=False),
    Column("user_id", ForeignKey("users.id", ondelete="SET NULL"), index=True),
    Column("subject", Text, nullable=False),
    Column("reason", Text, nullable=False),
    # No foreign keys: the log outlives both, and their ids are never used again.
    Column("group_id", Integer, index=True),
    Column("tournament_id", Integer, index=True),
    sqlite_autoincrement=True,
)
