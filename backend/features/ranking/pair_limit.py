"""The daily limit on rated matches between two accounts. Without it both would climb by trading wins."""

from collections import Counter
from collections.abc import Collection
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
_OPPONENT_ID = (
    select(_OPPONENT.c.user_id)
    .where(_OPPONENT.c.match_id == seats.c.match_id, _OPPONENT.c.seat != seats.c.seat)
    .limit(1)
    .scalar_subquery()
)
_RATED_TOGETHER = (
    select(seats.c.user_id, _OPPONENT_ID)
    .where(seats.c.user_id.in_(bindparam("ones")), seats.c.game.in_(WITH_POINTS))
    .where(seats.c.listed_at > bindparam("since"), seats.c.points_change.is_not(None))
    .where(_OPPONENT_ID.in_(bindparam("others")))
)


async def pairs_at_limit(connection: AsyncConnection, pairs: Collection[tuple[int, ...]]) -> set[tuple[int, ...]]:
    """Return the pairs of users who have had all their rated matches of the last 24 hours, in all games together.

    Call it while none of them has a seat: no match of theirs can then end and change the answer.
    """
    ones, others = zip(*pairs, strict=True)
    found = await connection.execute(_RATED_TOGETHER, {"ones": ones, "others": others, "since": now() - _WINDOW})
    played = Counter(map(tuple, found))
    return {pair for pair in pairs if played[pair] >= RATED_PER_PAIR}
