"""The rankings that only ever rise: best scores and trophies. A user enters one with their first result."""

from collections.abc import Collection

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.ranking.points import Outcome
from backend.features.ranking.ratings import Rating
from games.interface import Ranking

_LOCK_ACCOUNTS = (
    select(users.c.id, users.c.banned)
    .where(users.c.id.in_(bindparam("ids")))
    .order_by(users.c.id)
    .with_for_update(key_share=True)
)


async def lock_scorers(connection: AsyncConnection, user_ids: Collection[int]) -> dict[int, bool]:
    """Lock accounts, and return whether each that still exists is banned.

    A user may have no rating to lock yet. This keeps out a ban, and any other match of theirs that ends now.
    """
    if not user_ids:
        return {}
    return {row.id: row.banned for row in await connection.execute(_LOCK_ACCOUNTS, {"ids": list(user_ids)})}


def credit(rating: Rating, ranking: Ranking | None, match_id: int, score: int, outcome: Outcome) -> tuple[int, int]:
    """Credit a user's score and outcome, and return their points before and their gain."""
    before = rating.points
    rating.points = before + score if ranking is Ranking.TROPHIES else max(before, score)
    outcome.add_to_tally(rating)
    if ranking is Ranking.BEST_SCORE and rating.points > before:
        rating.match_id = match_id
    return before, rating.points - before
