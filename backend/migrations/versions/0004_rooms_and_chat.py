"""Rooms, chat, and the match behind a best score."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", sa.Column("room", sa.Text()))
    op.create_index("ix_matches_room_id", "matches", ["room", "id"])
    op.add_column("ratings", sa.Column("match_id", sa.Integer()))
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("host_id", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("rematch_of", sa.Integer()),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_rooms"),
        sa.ForeignKeyConstraint(["host_id"], ["users.id"], name="fk_rooms_host_id", ondelete="CASCADE"),
        sa.UniqueConstraint("rematch_of", name="uq_rooms_rematch_of"),
    )
    op.create_index("ix_rooms_host_id", "rooms", ["host_id"])
    op.create_table(
        "room_seats",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer()),
        sa.Column("bot_id", sa.Integer()),
        sa.Column("bot_title", sa.Text()),
        sa.Column("house", sa.Text()),
        sa.Column("character", sa.Text()),
        sa.Column("ready", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("code", "seat", name="pk_room_seats"),
        sa.ForeignKeyConstraint(["code"], ["rooms.code"], name="fk_room_seats_code", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_room_seats_user_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["bot_id"], ["bots.id"], name="fk_room_seats_bot_id", ondelete="CASCADE"),
    )
    op.create_index("ix_room_seats_user_id", "room_seats", ["user_id"])
    op.create_index("ix_room_seats_bot_id", "room_seats", ["bot_id"])
    op.create_table(
        "chat_lines",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Integer()),
        sa.Column("notice", sa.Text()),
        sa.Column("text", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_chat_lines"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_chat_lines_user_id", ondelete="CASCADE"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_chat_lines_channel_id", "chat_lines", ["channel", "id"])
    op.create_index("ix_chat_lines_user_id", "chat_lines", ["user_id"])
    op.create_index("ix_chat_lines_created_at", "chat_lines", ["created_at"])
