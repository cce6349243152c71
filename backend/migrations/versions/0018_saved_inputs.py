"""A running match's inputs are saved in parts. Those that are in its own row already stay there."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "saved_inputs",
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("last_step", sa.Integer(), nullable=False),
        sa.Column("inputs", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_saved_inputs_match_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("match_id", "last_step", name="pk_saved_inputs"),
    )
