"""How long someone who keeps dodging matches waits before they may join the queue."""

import math
from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.ranking.dodges import latest_dodge
from backend.infra.timestamps import now

_FIRST_WAIT = timedelta(seconds=30)


async def seconds_to_wait(connection: AsyncConnection, game: str, user_id: int) -> int:
    """Return the seconds left of a user's wait. One dodge is free, and each after the second doubles the wait."""
    latest = await latest_dodge(connection, game, user_id)
    if not latest or latest[0] < 2:
        return 0
    count, dodged_at = latest
    ends_at = dodged_at + _FIRST_WAIT * (1 << (count - 2))
    return max(0, math.ceil((ends_at - now()).total_seconds()))
