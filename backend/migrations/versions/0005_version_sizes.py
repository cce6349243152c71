"""The size of each version of a bot, for the quota."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("bot_versions", sa.Column("size", sa.Integer(), nullable=False, server_default="0"))
    size = "octet_length({})" if op.get_bind().dialect.name == "postgresql" else "length(CAST({} AS BLOB))"
    versions = sa.table("bot_versions", sa.column("size"), sa.column("compiles", sa.Boolean()))
    source, errors = (
        sa.literal_column(size.format(text), sa.Integer()) for text in ("source", "CAST(diagnostics AS TEXT)")
    )
    op.execute(versions.update().values(size=source + sa.case((versions.c.compiles, 0), else_=errors)))
