"""The tables of users' standings, and of the counts from which ranks are computed."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Index, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

ratings = Table(
    "ratings",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("ranked", Boolean, nullable=False, default=True),
    Column("points", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("match_id", Integer),  # The match of a best score, which is never deleted.
    # The skill rating, from the first rated match on. See skill.py.
    Column("mu", Float),
    Column("sigma", Float),
    Column("floor", Integer),
    # A decaying count of early exits, as of `dodged_at`. See dodges.py.
    Column("dodges", Float),
    Column("dodged_at", Timestamp),
)
Index("ix_ratings_ladder", ratings.c.game, ratings.c.ranked, ratings.c.points.desc(), ratings.c.user_id)
Index("ix_ratings_skill", ratings.c.game, ratings.c.ranked, ratings.c.floor.desc(), ratings.c.user_id)

# How many players have each number of points. A rank is a sum over these few rows, however many users there are.
rating_counts = Table(
    "rating_counts",
    metadata,
    Column("game", Text, primary_key=True),
    Column("points", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# The same for each value of `floor`.
skill_counts = Table(
    "skill_counts",
    metadata,
    Column("game", Text, primary_key=True),
    Column("floor", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
