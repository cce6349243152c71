"""The tables of rooms, their seats and their kicked users."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text, false

from backend.infra.db.schema import Timestamp, metadata

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("host_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("rematch_of", Integer, unique=True),
    # Every change raises it first, which locks the room, and tells a start that its line-up is out of date.
    Column("version", Integer, nullable=False),
    Column("changed_at", Timestamp, nullable=False),
    Column("automatic", Boolean, nullable=False, server_default=false()),
    # The version that last changed the settings or the line-up.
    Column("terms_version", Integer, nullable=False, server_default="0"),
)

# An empty seat has no row.
room_seats = Table(
    "room_seats",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), index=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), index=True),
    Column("bot_title", Text),
    # Set by an upgrade that changes what is masked.
    Column("mask_outdated", Boolean, nullable=False, server_default=false()),
    Column("house", Text),
    Column("character", Text),
    Column("ready", Boolean, nullable=False),
    # While a user is ready: the id of the site's latest match when they got ready. Backends share no clock.
    Column("ready_after", Integer, index=True),
    # The Ready is an offer of a rematch, which ends when its user goes offline or a seat is freed.
    Column("offered", Boolean, nullable=False, server_default=false()),
    Column("holdup", Text),
    Column("remote", Boolean, nullable=False, server_default=false()),
)

room_kicks = Table(
    "room_kicks",
    metadata,
    Column("code", ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
)
