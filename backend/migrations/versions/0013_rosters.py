"""The people whom rosters list, and their accounts."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "roster_entries",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("student_id", sa.Text()),
        sa.Column("email", sa.Text()),
        sa.Column("account_created_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("group_id", "user_id", name="pk_roster_entries"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["user_groups.id"], name="fk_roster_entries_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_roster_entries_user_id", ondelete="CASCADE"),
    )
    op.create_index("ix_roster_entries_user_id", "roster_entries", ["user_id"])
