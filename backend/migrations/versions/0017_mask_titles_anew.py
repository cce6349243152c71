"""Titles keep their names now, so background jobs mask the current ones anew.

Matches keep the titles that they were played under: what was typed at the time is not stored.
"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    for name in ("league_entries", "room_seats", "tournament_entries"):
        op.add_column(name, sa.Column("mask_outdated", sa.Boolean(), server_default=sa.false(), nullable=False))
        op.execute(sa.table(name, sa.column("mask_outdated", sa.Boolean())).update().values(mask_outdated=True))
