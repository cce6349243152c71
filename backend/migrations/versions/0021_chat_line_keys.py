"""Stores the sender's key with a chat line, so that a line that is sent again after a lost reply is kept once."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("chat_lines", sa.Column("key", sa.Text()))
    op.create_index("ix_chat_lines_key", "chat_lines", ["key", "user_id", "channel"], unique=True)
