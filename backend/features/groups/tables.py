"""The tables of groups and their members."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

groups = Table(
    "user_groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("join_code", Text, nullable=False, unique=True),
    Column("created_at", Timestamp, nullable=False),
    sqlite_autoincrement=True,
)

members = Table(
    "group_members",
    metadata,
    Column("group_id", ForeignKey("user_groups.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("staff", Boolean, nullable=False),
    Column("joined_at", Timestamp, nullable=False),
    # For the group's staff alone.
    Column("real_name", Text),
    Column("student_id", Text),
    Column("email", Text),
)
