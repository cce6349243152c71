"""Backends, the owners of running matches, taken seats and the queue."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("matches", sa.Column("owner", sa.Text()))
    op.add_column("matches", sa.Column("epoch", sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "nodes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("beats", sa.BigInteger(), nullable=False),
        sa.Column("alone", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
    op.create_table(
        "tickets",
        sa.Column("user_id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("node", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("player", sa.JSON(), nullable=False),
        sa.Column("bot_id", sa.Integer()),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", name="pk_tickets"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_tickets_user_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["node"], ["nodes.id"], name="fk_tickets_node", ondelete="CASCADE"),
    )
    op.create_table(
        "taken_seats",
        sa.Column("user_id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", name="pk_taken_seats"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_taken_seats_user_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_taken_seats_match_id", ondelete="CASCADE"),
    )
    op.create_index("ix_taken_seats_match_id", "taken_seats", ["match_id"])
    op.execute(
        "INSERT INTO taken_seats (user_id, match_id) SELECT user_id, max(match_id) FROM seats"
        " JOIN matches ON matches.id = match_id WHERE status = 'running' AND user_id IS NOT NULL GROUP BY user_id"
    )
