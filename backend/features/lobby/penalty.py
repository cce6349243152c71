"""How long someone who keeps dodging matches waits before they may join the queue."""

import math
from collections.abc import Collection
from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.ranking.dodges import latest_dodges
from backend.infra.timestamps import now

_FIRST_WAIT = timedelta(seconds=30)


async def seconds_to_wait(connection: AsyncConnection, user_ids: Collection[int]) -> dict[tuple[int, str], int]:
    """Return the seconds left of each wait, by user and game.

    One dodge is free, and each after the second doubles the wait.
    """
    waits = {}
    for key, (count, dodged_at) in (await latest_dodges(connection, user_ids)).items():
        if count >= 2 and (left := dodged_at + _FIRST_WAIT * (1 << (count - 2)) - now()) > timedelta():
            waits[key] = math.ceil(left.total_seconds())
    return waits
