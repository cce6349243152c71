"""The tables of tournaments, their frozen bots, their pairings and their games."""

from enum import StrEnum

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, false

from backend.features.bots.tables import content_column
from backend.infra.db.schema import Timestamp, metadata


class EntryKind(StrEnum):
    SUBMISSION = "submission"
    BASELINE = "baseline"
    STARTER = "starter"


class PairingKind(StrEnum):
    CHECK = "check"
    PRACTICE = "practice"
    RANKED = "ranked"
    BASELINE = "baseline"
    LATE = "late"
    """Against a baseline, for a submission that came after the start."""


SCHEDULED = PairingKind.RANKED, PairingKind.BASELINE
"""The kinds of pairing that the format calls for."""


class Slowness(StrEnum):
    """How a slow bot spends most of its time."""

    SLEEPS = "sleeps"
    COMPUTES = "computes"


tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("user_groups.id", ondelete="CASCADE"), index=True),
    Column("organiser_id", ForeignKey("users.id", ondelete="SET NULL"), index=True),
    Column("title", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rounds", Integer),
    Column("move_ms", Integer, nullable=False),
    Column("languages", JSON(none_as_null=True)),
    Column("deadline", Timestamp, nullable=False),
    # A later stage takes the best `top` entries of this one, and no others.
    # No foreign key: a backup restores a table's rows in any order.
    Column("seeded_from", Integer, index=True),
    Column("top", Integer),
    Column("results_hidden", Boolean, nullable=False),
    Column("status", Text, nullable=False, index=True),
    # Neither is ever sent to a client.
    Column("seed", BigInteger, nullable=False),
    Column("practice_seed", BigInteger, nullable=False),
    # Raised by every change, so that a backend knows when its cached results are stale.
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("created_at", Timestamp, nullable=False),
    Column("started_at", Timestamp),
    Column("finished_at", Timestamp),
    sqlite_autoincrement=True,
)

# A frozen bot. It outlives its owner's account without its files and titles, so that the others' results stand.
entries = Table(
    "tournament_entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("user_id", ForeignKey("users.id", ondelete="SET NULL"), index=True),
    Column("house", Text),
    Column("bot_id", Integer),
    Column("version", Integer),
    Column("title", Text),
    # The title as others see it, once the redaction service has masked it.
    Column("masked_title", Text),
    # Set by an upgrade that changes what is masked.
    Column("mask_outdated", Boolean, nullable=False, server_default=false()),
    Column("language", Text),
    Column("sha256", Text),
    Column("submitted_at", Timestamp, nullable=False),
    Column("check_status", Text),
    Column("check_fault", Text),
    Column("check_detail", Text),
    Column("forced", Boolean, nullable=False, default=False),
    # Of a user's submissions, the one that is graded.
    Column("counts", Boolean, nullable=False, default=False),
    # Set at the start, from 1, for those that are ranked.
    Column("seed", Integer),
    # Empty if its account was deleted or banned while it had games to play.
    Column("disqualified_for", Text),
    Column("logs_kept", Integer, nullable=False, default=0),
    # A `Slowness`, once a game has shown one.
    Column("slowness", Text),
    Index(None, "tournament_id", "user_id"),
    sqlite_autoincrement=True,
)

entry_files = Table(
    "tournament_entry_files",
    metadata,
    Column("entry_id", ForeignKey("tournament_entries.id", ondelete="CASCADE"), primary_key=True),
    Column("path", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    content_column(),
)

extensions = Table(
    "tournament_extensions",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("deadline", Timestamp, nullable=False),
)

# A series between two bots, and one batch of the job queue. Its id is never used again, so no stale job can reach it.
pairings = Table(
    "tournament_pairings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("position", Integer, nullable=False),
    Column("first_id", ForeignKey("tournament_entries.id", ondelete="CASCADE"), nullable=False, index=True),
    # None for a bye, and for a check, which the game's weakest house bot plays.
    Column("second_id", ForeignKey("tournament_entries.id", ondelete="CASCADE"), index=True),
    Column("seed", BigInteger, nullable=False),
    Column("games", Integer, nullable=False),
    # A `StoredGame` for each game that has been played, by its number from 0.
    Column("results", JSON, nullable=False),
    Column("finished", Boolean, nullable=False),
    # The time that its bots have taken.
    Column("milliseconds", BigInteger, nullable=False, default=0),
    Index(None, "tournament_id", "kind", "finished"),
    sqlite_autoincrement=True,
)

# A match of a tournament can be read only while it has a row here, and is swept once it has none.
kept_matches = Table(
    "tournament_matches",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("pairing_id", ForeignKey("tournament_pairings.id", ondelete="CASCADE"), nullable=False, index=True),
)
