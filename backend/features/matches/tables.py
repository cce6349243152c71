"""The tables of matches, their seats and their bot logs."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, false

from backend.infra.db.schema import Timestamp, metadata

matches = Table(
    "matches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("options", JSON, nullable=False),
    Column("origin", Text, nullable=False, index=True),
    Column("status", Text, nullable=False, index=True),
    Column("started_at", Timestamp, nullable=False),
    Column("ended_at", Timestamp),
    # The time of the end again, but only if the match counts: lists are ranges of an index on this.
    Column("listed_at", Timestamp),
    Column("result", JSON(none_as_null=True)),
    Column("inputs", JSON, nullable=False),
    # The backend that plays it. Each takeover raises the epoch, and a write with an older one changes nothing.
    Column("owner", Text),
    Column("epoch", Integer, nullable=False, server_default="0"),
    Column("room", Text),
    Column("unrated_reason", Text),
    Index(None, "room", "id"),
    Index(None, "game", "listed_at", "id"),
    sqlite_autoincrement=True,
)

# The inputs of running matches. Each save adds only the new steps, so its cost does not grow with the match.
saved_inputs = Table(
    "saved_inputs",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("last_step", Integer, primary_key=True),
    Column("inputs", JSON, nullable=False),
    # For each seat, how many steps in a row its player had been disconnected for.
    Column("steps_away", JSON),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("listed_at", Timestamp),
    Column("user_id", ForeignKey("users.id", ondelete="SET NULL")),
    Column("house", Text),
    # No foreign key: a record outlives its bot, and ids are never used again.
    Column("bot_id", Integer),
    Column("bot_version", Integer),
    Column("bot_title", Text),
    Column("points", Integer),
    Column("points_change", Integer),
    Column("fault", Text),
    Column("remote", Boolean, nullable=False, server_default=false()),
    Index(None, "user_id", "game", "listed_at", "match_id"),
)

bot_logs = Table(
    "bot_logs",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("moves", JSON, nullable=False),
)

# How many matches were listed before a moment.
listed_counts = Table(
    "listed_counts",
    metadata,
    Column("game", Text, primary_key=True),
    Column("before", Timestamp, nullable=False),
    Column("matches", BigInteger, nullable=False),
)
# The users in running matches. Its key gives a user one seat at a time, on whichever backend.
taken_seats = Table(
    "taken_seats",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), nullable=False, index=True),
)
