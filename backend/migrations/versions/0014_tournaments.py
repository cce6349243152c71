"""Tournaments, their entries and their games."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer()),
        sa.Column("organiser_id", sa.Integer()),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer()),
        sa.Column("move_ms", sa.Integer(), nullable=False),
        sa.Column("languages", sa.JSON()),
        sa.Column("deadline", sa.BigInteger(), nullable=False),
        sa.Column("seeded_from", sa.Integer()),
        sa.Column("top", sa.Integer()),
        sa.Column("results_hidden", sa.Boolean(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("seed", sa.BigInteger(), nullable=False),
        sa.Column("practice_seed", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.Integer(), server_default="0", nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("started_at", sa.BigInteger()),
        sa.Column("finished_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(["group_id"], ["user_groups.id"], name="fk_tournaments_group_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["organiser_id"], ["users.id"], name="fk_tournaments_organiser_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tournaments_group_id", "tournaments", ["group_id"])
    op.create_index("ix_tournaments_organiser_id", "tournaments", ["organiser_id"])
    op.create_index("ix_tournaments_seeded_from", "tournaments", ["seeded_from"])
    op.create_index("ix_tournaments_status", "tournaments", ["status"])
    op.create_table(
        "tournament_entries",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Integer()),
        sa.Column("house", sa.Text()),
        sa.Column("bot_id", sa.Integer()),
        sa.Column("version", sa.Integer()),
        sa.Column("title", sa.Text()),
        sa.Column("masked_title", sa.Text()),
        sa.Column("language", sa.Text()),
        sa.Column("sha256", sa.Text()),
        sa.Column("submitted_at", sa.BigInteger(), nullable=False),
        sa.Column("check_status", sa.Text()),
        sa.Column("check_fault", sa.Text()),
        sa.Column("check_detail", sa.Text()),
        sa.Column("forced", sa.Boolean(), nullable=False),
        sa.Column("counts", sa.Boolean(), nullable=False),
        sa.Column("seed", sa.Integer()),
        sa.Column("disqualified_for", sa.Text()),
        sa.Column("logs_kept", sa.Integer(), nullable=False),
        sa.Column("slowness", sa.Text()),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_tournament_entries_tournament_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_tournament_entries_user_id", ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_tournament_entries"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tournament_entries_tournament_id_user_id", "tournament_entries", ["tournament_id", "user_id"])
    op.create_index("ix_tournament_entries_user_id", "tournament_entries", ["user_id"])
    op.create_table(
        "tournament_entry_files",
        sa.Column("entry_id", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("content_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["content_id"],
            ["file_contents.id"],
            name="fk_tournament_entry_files_content_id",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["entry_id"], ["tournament_entries.id"], name="fk_tournament_entry_files_entry_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name="fk_tournament_entry_files_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("entry_id", "path", name="pk_tournament_entry_files"),
    )
    op.create_index("ix_tournament_entry_files_content_id", "tournament_entry_files", ["content_id"])
    op.create_index("ix_tournament_entry_files_user_id", "tournament_entry_files", ["user_id"])
    op.create_table(
        "tournament_extensions",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("deadline", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_tournament_extensions_tournament_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_tournament_extensions_user_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tournament_id", "user_id", name="pk_tournament_extensions"),
    )
    op.create_index("ix_tournament_extensions_user_id", "tournament_extensions", ["user_id"])
    op.create_table(
        "tournament_pairings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("first_id", sa.Integer(), nullable=False),
        sa.Column("second_id", sa.Integer()),
        sa.Column("seed", sa.BigInteger(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("results", sa.JSON(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("milliseconds", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["first_id"], ["tournament_entries.id"], name="fk_tournament_pairings_first_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["second_id"], ["tournament_entries.id"], name="fk_tournament_pairings_second_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_tournament_pairings_tournament_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_tournament_pairings"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tournament_pairings_first_id", "tournament_pairings", ["first_id"])
    op.create_index("ix_tournament_pairings_second_id", "tournament_pairings", ["second_id"])
    op.create_index(
        "ix_tournament_pairings_tournament_id_kind_finished",
        "tournament_pairings",
        ["tournament_id", "kind", "finished"],
    )
    op.create_table(
        "tournament_matches",
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("pairing_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_tournament_matches_match_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pairing_id"], ["tournament_pairings.id"], name="fk_tournament_matches_pairing_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("match_id", name="pk_tournament_matches"),
    )
    op.create_index("ix_tournament_matches_pairing_id", "tournament_matches", ["pairing_id"])
