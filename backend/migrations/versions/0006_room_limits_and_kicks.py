"""Automatic rooms, kicked users, and what a Ready depends on."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("automatic", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("rooms", sa.Column("terms_version", sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE rooms SET automatic = true WHERE rematch_of IS NOT NULL")
    op.add_column("room_seats", sa.Column("ready_after", sa.Integer()))
    op.add_column("room_seats", sa.Column("holdup", sa.Text()))
    op.create_index("ix_room_seats_ready_after", "room_seats", ["ready_after"])
    # A Ready counts from the room's last change, so it has ended if its user has played since.
    op.execute(
        "UPDATE room_seats SET ready_after = (SELECT coalesce(max(matches.id), 0) FROM matches, rooms"
        " WHERE rooms.code = room_seats.code AND matches.started_at <= rooms.changed_at)"
        " WHERE ready AND user_id IS NOT NULL"
    )
    op.create_table(
        "room_kicks",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("code", "user_id", name="pk_room_kicks"),
        sa.ForeignKeyConstraint(["code"], ["rooms.code"], name="fk_room_kicks_code", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_room_kicks_user_id", ondelete="CASCADE"),
    )
    op.create_index("ix_room_kicks_user_id", "room_kicks", ["user_id"])
