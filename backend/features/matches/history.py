"""Lists all of a user's own finished matches, listed or not."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.tables import matches, seats
from backend.live.origins import MatchOrigin


async def own_seats(
    connection: AsyncConnection,
    user_id: int,
    size: int,
    before: int | None,
    game: str | None,
    bot_id: int | None,
    since: datetime | None,
    origins: Collection[MatchOrigin],
    visible: ColumnElement[bool],
) -> dict[int, list[int]]:
    """Return the user's seats in their newest `size` finished matches that pass the filters, by match."""
    mine = select(seats.c.match_id).join(matches).where(seats.c.user_id == user_id, matches.c.status == "finished")
    mine = mine.where(visible)
    if before is not None:
        mine = mine.where(seats.c.match_id < before)
    if game:
        mine = mine.where(seats.c.game == game)
    if bot_id:
        mine = mine.where(seats.c.bot_id == bot_id)
    if since:
        mine = mine.where(matches.c.ended_at >= since)
    if origins:
        mine = mine.where(matches.c.origin.in_([origin.value for origin in origins]))
    ids = await connection.scalars(mine.distinct().order_by(seats.c.match_id.desc()).limit(size))
    found: dict[int, list[int]] = {match_id: [] for match_id in ids}
    held = mine.add_columns(seats.c.seat).where(seats.c.match_id.in_(found)).order_by(seats.c.seat)
    for match_id, seat in await connection.execute(held):
        found[match_id].append(seat)
    return found
