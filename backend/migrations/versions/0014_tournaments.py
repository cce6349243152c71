"""Tournaments, their entries and their games."""

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    pass
