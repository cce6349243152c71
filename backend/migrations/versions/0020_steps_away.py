"""Saves for how long each player has been away, so that a resumed match does not wait for one who had gone before."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("saved_inputs", sa.Column("steps_away", sa.JSON()))
