"""The house bots that were called `champion` are now `hard`, and `champion` names a stronger one."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

# Records, duels, jobs and reports take a house bot's name from these tables.
_TABLES = ("league_entries", "seats", "room_seats", "tournament_entries")


def upgrade() -> None:
    for name in _TABLES:
        table = sa.table(name, sa.column("house"))
        op.execute(table.update().where(table.c.house == "champion").values(house="hard"))
