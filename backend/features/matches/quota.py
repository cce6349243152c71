"""The limit on the listed matches that a user plays alone. Logs and unlisted matches expire instead, in `retention`."""

from sqlalchemy import Select, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.tables import matches, seats
from backend.infra.errors import Reason, RefusedError

MAX_PRACTICE_MATCHES = 20_000


async def require_room_for_practice(connection: AsyncConnection, user_id: int) -> None:
    # The first count reads only an index, and settles it for nearly everyone.
    for found in (_listed_matches(user_id), practice_matches(user_id)):
        if await _count(connection, found) < MAX_PRACTICE_MATCHES:
            return
    raise RefusedError(Reason.PRACTICE_QUOTA, limit=MAX_PRACTICE_MATCHES)


def practice_matches(user_id: int) -> Select[int]:
    """Select the ids of a user's listed matches that have no other user and did not come from the queue."""
    other = seats.alias()
    shared = exists().where(other.c.match_id == seats.c.match_id, other.c.user_id != user_id)
    return _listed_matches(user_id).join(matches).where(matches.c.origin != "queue", ~shared).distinct()


def _listed_matches(user_id: int) -> Select[int]:
    return select(seats.c.match_id).where(seats.c.user_id == user_id, seats.c.listed_at.is_not(None))


async def _count(connection: AsyncConnection, found: Select[int]) -> int:
    return (await connection.execute(select(func.count()).select_from(found.subquery()))).scalar_one()


async def count_practice_matches(connection: AsyncConnection, user_id: int) -> int:
    return await _count(connection, practice_matches(user_id))
