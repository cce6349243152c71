"""Counts dodges: going out of a queue match so early that it does not count."""

import math
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.ranking.ratings import Rating
from backend.features.ranking.tables import ratings
from backend.infra.timestamps import now

_ONE_WEARS_OFF = timedelta(hours=1)
_MOST_COUNTED = 8
_READ = select(*ratings.c["user_id", "game", "dodges", "dodged_at"]).where(
    ratings.c.user_id.in_(bindparam("users")), ratings.c.dodges > 0
)


def count_dodge(rating: Rating) -> None:
    moment, left = now(), 0.0
    if rating.dodges and rating.dodged_at:
        left = rating.dodges - max(0, (moment - rating.dodged_at) / _ONE_WEARS_OFF)
    rating.dodges, rating.dodged_at = min(max(0, left) + 1, _MOST_COUNTED), moment


async def latest_dodges(
    connection: AsyncConnection, user_ids: Collection[int]
) -> dict[tuple[int, str], tuple[int, datetime]]:
    """Return, by user and game, how many dodges counted against them with their latest one, and when that was."""
    rows = await connection.execute(_READ, {"users": list(user_ids)})
    return {(row.user_id, row.game): (math.ceil(row.dodges), row.dodged_at) for row in rows}
