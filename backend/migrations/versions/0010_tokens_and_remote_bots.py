"""Personal tokens, and the mark of a seat that a remote bot plays."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "personal_tokens",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("last_used_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_personal_tokens"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_personal_tokens_user_id", ondelete="CASCADE"),
        sa.UniqueConstraint("token_hash", name="uq_personal_tokens_token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_personal_tokens_user_id", "personal_tokens", ["user_id"])
    for table in "seats", "room_seats":
        op.add_column(table, sa.Column("remote", sa.Boolean(), nullable=False, server_default=sa.false()))
