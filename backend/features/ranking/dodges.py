"""Counts dodges: going out of a queue match so early that it does not count."""

import math
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.ranking.tables import ratings
from backend.infra.timestamps import now

_ONE_WEARS_OFF = timedelta(hours=1)
_MOST_COUNTED = 8
_THEIRS = (ratings.c.user_id == bindparam("user")) & (ratings.c.game == bindparam("ladder"))
_READ = select(ratings.c.dodges, ratings.c.dodged_at).where(_THEIRS)


async def count_dodge(connection: AsyncConnection, game: str, user_id: int) -> None:
    key, moment = {"user": user_id, "ladder": game}, now()
    # There is no row for an account deleted during the match.
    if row := (await connection.execute(_READ.with_for_update(key_share=True), key)).first():
        left = row.dodges - max(0, (moment - row.dodged_at) / _ONE_WEARS_OFF) if row.dodges else 0
        change = {"dodges": min(max(0, left) + 1, _MOST_COUNTED), "dodged_at": moment}
        await connection.execute(update(ratings).where(_THEIRS), key | change)


async def latest_dodge(connection: AsyncConnection, game: str, user_id: int) -> tuple[int, datetime] | None:
    """Return how many dodges counted against the user with their latest one, and when that was."""
    row = (await connection.execute(_READ, {"user": user_id, "ladder": game})).first()
    return (math.ceil(row.dodges), row.dodged_at) if row and row.dodges else None
