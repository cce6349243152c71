"""Groups, their members and their notices."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "user_groups",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("join_code", sa.Text(), nullable=False),
        sa.Column("joining_open", sa.Boolean(), nullable=False, server_default=sa.true()),
        sa.Column("asks_for_details", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_user_groups"),
        sa.UniqueConstraint("join_code", name="uq_user_groups_join_code"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "group_members",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("staff", sa.Boolean(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.Column("real_name", sa.Text()),
        sa.Column("student_id", sa.Text()),
        sa.Column("email", sa.Text()),
        sa.PrimaryKeyConstraint("group_id", "user_id", name="pk_group_members"),
        sa.ForeignKeyConstraint(["group_id"], ["user_groups.id"], name="fk_group_members_group_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_group_members_user_id", ondelete="CASCADE"),
    )
    op.create_index("ix_group_members_user_id", "group_members", ["user_id"])
    op.create_table(
        "group_former_members",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("real_name", sa.Text()),
        sa.Column("student_id", sa.Text()),
        sa.PrimaryKeyConstraint("group_id", "user_id", name="pk_group_former_members"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["user_groups.id"], name="fk_group_former_members_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_group_former_members_user_id", ondelete="CASCADE"),
    )
    op.create_index("ix_group_former_members_user_id", "group_former_members", ["user_id"])
    op.create_table(
        "group_removals",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("removed_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("group_id", "user_id", name="pk_group_removals"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["user_groups.id"], name="fk_group_removals_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_group_removals_user_id", ondelete="CASCADE"),
    )
    op.create_index("ix_group_removals_user_id", "group_removals", ["user_id"])
    op.create_table(
        "group_notices",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("author_id", sa.Integer()),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("edited_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_group_notices"),
        sa.ForeignKeyConstraint(["group_id"], ["user_groups.id"], name="fk_group_notices_group_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["author_id"], ["users.id"], name="fk_group_notices_author_id", ondelete="SET NULL"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_group_notices_group_id", "group_notices", ["group_id"])
    op.create_index("ix_group_notices_author_id", "group_notices", ["author_id"])
