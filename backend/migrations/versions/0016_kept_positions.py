"""Bots' test positions."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "kept_positions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("bot_id", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("position", sa.JSON(), nullable=False),
        sa.Column("moves", sa.JSON(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("checked_version", sa.Integer(), server_default="0", nullable=False),
        sa.Column("last_check", sa.JSON()),
        sa.Column("previous_check", sa.JSON()),
        sa.ForeignKeyConstraint(["bot_id"], ["bots.id"], name="fk_kept_positions_bot_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_kept_positions"),
        sa.UniqueConstraint("bot_id", "fingerprint", name="uq_kept_positions_bot_id_fingerprint"),
        sqlite_autoincrement=True,
    )
