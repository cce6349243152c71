"""What several backends on one database need, and a count of records that does not slow with their number."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "signing_keys",
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("purpose", name="pk_signing_keys"),
    )
    op.create_table(
        "listed_counts",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("before", sa.BigInteger(), nullable=False),
        sa.Column("matches", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("game", name="pk_listed_counts"),
    )
    op.add_column("bots", sa.Column("saves_begun", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("bots", sa.Column("save_stored", sa.Integer(), nullable=False, server_default="0"))
    op.create_index("ix_orders_created_at", "orders", ["created_at"])
    op.create_index("ix_users_banned", "users", ["banned"])
