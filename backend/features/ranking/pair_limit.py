"""The daily limit on rated matches between two accounts. Without it both would climb by trading wins."""

from datetime import timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.tables import seats
from backend.features.ranking.points import WITH_POINTS
from backend.infra.timestamps import now

RATED_PER_PAIR = 10
_WINDOW = timedelta(days=1)

_OPPONENT = seats.alias()
# A subquery, so that the database reads one user's last day and never the other's whole history.
_OPPONENT_ID = select(_OPPONENT.c.user_id).where(
    _OPPONENT.c.match_id == seats.c.match_id, _OPPONENT.c.seat != seats.c.seat
)
_RATED_TOGETHER = (
    select(seats.c.match_id)
    .where(seats.c.user_id == bindparam("one"), seats.c.game.in_(WITH_POINTS), seats.c.listed_at > bindparam("since"))
    .where(seats.c.points_change.is_not(None), _OPPONENT_ID.limit(1).scalar_subquery() == bindparam("other"))
    .limit(RATED_PER_PAIR)
)


async def pair_limit_reached(connection: AsyncConnection, one: int, other: int) -> bool:
    """Whether two users have had all their rated matches of the last 24 hours, in all games together.

    Call it while neither has a seat: no match of theirs can then end and change the answer.
    """
    found = await connection.execute(_RATED_TOGETHER, {"one": one, "other": other, "since": now() - _WINDOW})
    return len(found.all()) == RATED_PER_PAIR
