"""Skill ratings on the ladder, the count of dodges, unrated queue matches, and league ratings that outlast entries."""

import hashlib
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

import sqlalchemy as sa
from alembic import op
from openskill.models import ThurstoneMostellerFull

revision = "0007"
down_revision = "0006"

_AT_ONCE = 1000
_RATED_SEATS = """
    SELECT matches.id, matches.game, seats.user_id, seats.points_change
    FROM matches JOIN seats ON seats.match_id = matches.id
    WHERE matches.origin = 'queue' AND matches.listed_at IS NOT NULL AND seats.points_change IS NOT NULL
    ORDER BY matches.listed_at, matches.id, seats.seat
"""
_STORE_SKILL = "UPDATE ratings SET mu = :mu, sigma = :sigma, floor = :floor WHERE game = :game AND user_id = :user"
_COUNT_SKILLS = """
    INSERT INTO skill_counts (game, floor, players)
    SELECT game, floor, count(*) FROM ratings WHERE ranked AND floor IS NOT NULL GROUP BY game, floor
"""
_KEEP_LEAGUE_RATINGS = """
    INSERT INTO bot_ratings (bot_id, user_id, game, version, source_hash, mu, sigma, games, version_games, played_at)
    SELECT bot_id, bots.user_id, entry.game, entry.version, '', mu, sigma, games, version_games, played_at
    FROM league_entries AS entry JOIN bots ON bots.id = entry.bot_id WHERE games > 0
"""
_RATED_SOURCES = """
    SELECT kept.bot_id, source FROM bot_ratings AS kept
    JOIN bot_versions ON bot_versions.bot_id = kept.bot_id AND bot_versions.number = kept.version
"""


def upgrade() -> None:
    op.add_column("matches", sa.Column("unrated_reason", sa.Text()))
    op.add_column("ratings", sa.Column("mu", sa.Float()))
    op.add_column("ratings", sa.Column("sigma", sa.Float()))
    op.add_column("ratings", sa.Column("floor", sa.Integer()))
    op.add_column("ratings", sa.Column("dodges", sa.Float()))
    op.add_column("ratings", sa.Column("dodged_at", sa.BigInteger()))
    op.create_table(
        "skill_counts",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("floor", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("game", "floor", name="pk_skill_counts"),
    )
    op.create_table(
        "bot_ratings",
        sa.Column("bot_id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("source_hash", sa.Text(), nullable=False),
        sa.Column("mu", sa.Float(), nullable=False),
        sa.Column("sigma", sa.Float(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("version_games", sa.Integer(), nullable=False),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("bot_id", name="pk_bot_ratings"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_bot_ratings_user_id", ondelete="CASCADE"),
    )
    op.create_index("ix_bot_ratings_user_id", "bot_ratings", ["user_id"])
    op.create_index("ix_ratings_skill", "ratings", ["game", "ranked", sa.literal_column("floor DESC"), "user_id"])

    _write(_STORE_SKILL, _skills())
    op.execute(_COUNT_SKILLS)
    op.execute(_KEEP_LEAGUE_RATINGS)
    hashes = [
        {"bot": row.bot_id, "hash": hashlib.sha256("".join(row.source.split()).encode()).hexdigest()}
        for row in _read(_RATED_SOURCES)
    ]
    _write("UPDATE bot_ratings SET source_hash = :hash WHERE bot_id = :bot", iter(hashes))


def _skills() -> Iterator[dict[str, Any]]:
    """Rates every stored rated match in the order in which they ended. A deleted account counts as a newcomer."""
    model = ThurstoneMostellerFull()
    skills: dict[tuple[str, int], tuple[float, float]] = {}
    for _, rows in groupby(_read(_RATED_SEATS), key=lambda seat: seat.id):
        if not (seats := [seat for seat in rows if seat.user_id]):
            continue
        teams = [[model.rating(*skills.get((seat.game, seat.user_id), ()))] for seat in seats]
        changes = [seat.points_change for seat in seats]
        if len(seats) == 1:
            teams.append([model.rating()])
            changes.append(-changes[0])
        rated = model.rate(teams, ranks=[2 if change < 0 else 1 for change in changes])
        for seat, (rating,) in zip(seats, rated, strict=False):
            skills[seat.game, seat.user_id] = rating.mu, rating.sigma
    for (game, user_id), (mu, sigma) in skills.items():
        yield {"game": game, "user": user_id, "mu": mu, "sigma": sigma, "floor": round(mu * 40) - round(sigma * 80)}


def _read(query: str) -> Iterator[sa.Row[Any]]:
    """Streams the rows through a cursor that is closed at the end, so that later migrations can alter its tables."""
    connection = op.get_bind()
    if connection.dialect.name == "sqlite":
        yield from connection.exec_driver_sql(query)
        return
    connection.exec_driver_sql(f"DECLARE reading CURSOR FOR {query}")
    # The comment makes the text differ between queries, since the driver caches the shape of a result by it.
    while rows := connection.exec_driver_sql(f"FETCH {_AT_ONCE} FROM reading /* {query} */").all():
        yield from rows
    connection.exec_driver_sql("CLOSE reading")


def _write(statement: str, rows: Iterator[dict[str, Any]]) -> None:
    while batch := list(islice(rows, _AT_ONCE)):
        op.get_bind().execute(sa.text(statement), batch)
