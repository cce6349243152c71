"""The table of the people whom rosters list."""

from sqlalchemy import Column, ForeignKey, Table, Text

from backend.infra.db.schema import Timestamp, metadata

# A row outlives the membership, so that importing again makes no second account for someone who left.
entries = Table(
    "roster_entries",
    metadata,
    Column("group_id", ForeignKey("user_groups.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
    # As imported. Unlike the details in `group_members`, no student can have typed these.
    Column("name", Text),
    Column("student_id", Text),
    Column("email", Text),
    # Set if the roster created the account. It equals the member's `joined_at` until they first leave.
    Column("account_created_at", Timestamp),
)
