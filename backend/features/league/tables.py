"""The tables of the league and of duels."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from backend.infra.db.schema import Timestamp, metadata

entries = Table(
    "league_entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), unique=True),
    Column("house", Text),
    Column("version", Integer),
    # As others see them: masked, and as of `labelled_at`, which is a value of the bot's `updated_at`.
    Column("title", Text),
    Column("description", Text),
    Column("labelled_at", Timestamp),
    # Set by an upgrade that changes what is masked.
    Column("mask_outdated", Boolean, nullable=False, server_default=false()),
    Column("mu", Float, nullable=False),
    Column("sigma", Float, nullable=False),
    Column("floor", Integer, nullable=False),
    Column("games", Integer, nullable=False, default=0),
    Column("version_games", Integer, nullable=False, default=0),
    Column("fault_streak", Integer, nullable=False, default=0),
    Column("last_fault", Text),
    # A running average of the time that this version takes in a game, so that placing can prefer quick opponents.
    Column("seconds_per_game", Float),
    Column("played_at", Timestamp, nullable=False, index=True),
    UniqueConstraint("game", "house"),
    Index(None, "game", "floor"),
    sqlite_autoincrement=True,
)

# Each bot's rating after its latest league game. It outlasts the entry, and the bot too, so `bot_id` is no foreign key.
bot_ratings = Table(
    "bot_ratings",
    metadata,
    Column("bot_id", Integer, primary_key=True, autoincrement=False),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("source_hash", Text, nullable=False),
    Column("mu", Float, nullable=False),
    Column("sigma", Float, nullable=False),
    Column("games", Integer, nullable=False),
    Column("version_games", Integer, nullable=False),
    Column("played_at", Timestamp, nullable=False),
)

duels = Table(
    "duels",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", ForeignKey("bots.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("entry_id", ForeignKey("league_entries.id", ondelete="SET NULL"), index=True),
    Column("entry_version", Integer),
    Column("seed", BigInteger, nullable=False),
    Column("games", Integer, nullable=False),
    Column("sprt", Boolean, nullable=False),
    Column("score", JSON, nullable=False),
    # Games that were played before an earlier one, by index. The score takes them in order.
    Column("uncounted", JSON, nullable=False, server_default="{}"),
    Column("status", Text, nullable=False, index=True),
    Column("created_at", Timestamp, nullable=False),
    Column("played_at", Timestamp, nullable=False),
    sqlite_autoincrement=True,
)

# A league or duel game is stored for as long as a row here holds it.
kept_games = Table(
    "kept_games",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("entry_id", ForeignKey("league_entries.id", ondelete="CASCADE"), index=True),
    Column("duel_id", ForeignKey("duels.id", ondelete="CASCADE"), index=True),
)
