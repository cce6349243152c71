"""Titles keep their names now. Background jobs mask anew the ones that this clears.

Matches keep the titles that they were played under: what was typed at the time is not stored.
"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.execute(sa.table("league_entries", sa.column("labelled_at")).update().values(labelled_at=None))
    seats = sa.table("room_seats", sa.column("bot_title"))
    op.execute(seats.update().where(seats.c.bot_title.contains("*")).values(bot_title=None))
    entries = sa.table("tournament_entries", sa.column("title"), sa.column("masked_title"))
    op.execute(entries.update().where(entries.c.masked_title != entries.c.title).values(masked_title=None))
