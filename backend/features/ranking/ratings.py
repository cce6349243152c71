"""Reads and writes users' rows on the ladders, and keeps the rank counts in step with them.

No two changes deadlock, because all lock in one order: `users` by id, `ratings` by user and game, then for each game
`rating_counts` and `skill_counts` by key.
"""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Executable, bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.ranking.tables import rating_counts, ratings, skill_counts
from backend.infra.db.database import cached_by_dialect, upsert


@dataclass
class Rating:
    """The values in a row of `ratings`."""

    ranked: bool
    points: int
    wins: int = 0
    draws: int = 0
    losses: int = 0
    match_id: int | None = None
    mu: float | None = None
    sigma: float | None = None
    floor: int | None = None
    dodges: float | None = None
    dodged_at: datetime | None = None


Ratings = dict[tuple[int, str], Rating]
"""Ratings by user and game. An account that has been deleted has none."""

_LOCK = (
    select(ratings.c.user_id, ratings.c.game, *(ratings.c[field.name] for field in fields(Rating)))
    .where(ratings.c.user_id.in_(bindparam("users")), ratings.c.game.in_(bindparam("games")))
    .order_by(ratings.c.user_id, ratings.c.game)
    .with_for_update(key_share=True)
)
_ADD = insert(ratings)
_CHANGE = update(ratings).where(ratings.c.user_id == bindparam("user"), ratings.c.game == bindparam("ladder"))


@asynccontextmanager
async def editing(
    connection: AsyncConnection, user_ids: Collection[int], games: Collection[str]
) -> AsyncIterator[Ratings]:
    """Lock and yield these users' ratings in these games. Then store those that were changed or added."""
    rows = await connection.execute(_LOCK, {"users": list(user_ids), "games": list(games)})
    stored = {(row[0], row[1]): row[2:] for row in rows}
    edited = {key: Rating(*values) for key, values in stored.items()}
    yield edited
    added: list[dict[str, Any]] = []
    changed: list[dict[str, Any]] = []
    points: dict[str, Counter[int]] = defaultdict(Counter)
    floors: dict[str, Counter[int]] = defaultdict(Counter)

    def count(game: str, rating: Rating, by: int) -> None:
        if rating.ranked:
            points[game][rating.points] += by
            if rating.floor is not None:
                floors[game][rating.floor] += by

    for (user_id, game), rating in edited.items():
        if (user_id, game) not in stored:
            added.append({"user_id": user_id, "game": game, **vars(rating)})
        elif (before := Rating(*stored[user_id, game])) != rating:
            changed.append({"user": user_id, "ladder": game, **vars(rating)})
            count(game, before, -1)
        else:
            continue
        count(game, rating, 1)
    for statement, values in ((_ADD, added), (_CHANGE, changed)):
        if values:
            await connection.execute(statement, values)
    for game in sorted(points):
        await recount(connection, game, points[game], floors[game])


async def recount(
    connection: AsyncConnection, game: str, points: Mapping[int, int], floors: Mapping[int, int] | None = None
) -> None:
    """Add to the number of players at each number of points, and at each floor."""
    for key, moved in (("points", points), ("floor", floors or {})):
        if rows := [{"game": game, key: value, "players": by} for value, by in sorted(moved.items()) if by]:
            await connection.execute(_count_upserts(connection)[key], rows)


@cached_by_dialect
def _count_upserts(connection: AsyncConnection) -> dict[str, Executable]:
    statements: dict[str, Executable] = {}
    for key, counts in (("points", rating_counts), ("floor", skill_counts)):
        add = upsert(connection, counts)
        more = {"players": counts.c.players + add.excluded.players}
        statements[key] = add.on_conflict_do_update(index_elements=["game", key], set_=more)
    return statements
