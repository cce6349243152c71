"""Tells an offer of a rematch from an ordinary Ready, because an offer ends when its sender goes offline."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("room_seats", sa.Column("offered", sa.Boolean(), server_default=sa.false(), nullable=False))
