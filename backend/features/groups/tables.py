"""The tables of groups, their members and their notices."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text, false, true

from backend.infra.db.schema import Timestamp, metadata

groups = Table(
    "user_groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("join_code", Text, nullable=False, unique=True),
    Column("joining_open", Boolean, nullable=False, server_default=true()),
    Column("asks_for_details", Boolean, nullable=False, server_default=false()),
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
    # For the group's staff alone. Students may type their own, so none is unique.
    Column("real_name", Text),
    Column("student_id", Text),
    Column("email", Text),
)

# The name and ID of someone who has left or was removed, so that their submissions can still be graded, and so that
# joining again does not change them. Nobody is in both this table and `group_members`.
former_members = Table(
    "group_former_members",
    metadata,
    Column("group_id", ForeignKey("user_groups.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("real_name", Text),
    Column("student_id", Text),
)

# Those whom staff removed. The code does not let them in again.
removals = Table(
    "group_removals",
    metadata,
    Column("group_id", ForeignKey("user_groups.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("removed_at", Timestamp, nullable=False),
)

group_notices = Table(
    "group_notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("user_groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("author_id", ForeignKey("users.id", ondelete="SET NULL"), index=True),
    Column("text", Text, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("edited_at", Timestamp),
    sqlite_autoincrement=True,
)
