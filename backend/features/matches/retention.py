"""Deletes a user's old bot logs and unlisted matches, and anonymises a deleted user's seats."""

from sqlalchemy import ColumnElement, Delete, bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.tables import bot_logs, matches, seats
from backend.live.origins import MatchOrigin, origins_where

LOGS_KEPT = 200
DUEL_LOGS_KEPT = 500
UNLISTED_KEPT = 100

_OLD_UNLISTED = (
    select(seats.c.match_id)
    .join(matches)
    .where(seats.c.user_id == bindparam("user"), seats.c.game == bindparam("played"), seats.c.listed_at.is_(None))
    .where(matches.c.origin.in_(origins_where(lambda policy: policy.expires)), matches.c.status != "running")
    .distinct()
    .order_by(seats.c.match_id.desc())
    .offset(bindparam("kept"))
)


def _delete_old_logs(among: ColumnElement[bool]) -> Delete:
    mine = bot_logs.c.user_id == bindparam("user")
    logged = select(bot_logs.c.match_id).join(matches).where(mine, among).distinct()
    older = logged.order_by(bot_logs.c.match_id.desc()).offset(bindparam("kept")).correlate(None)
    return delete(bot_logs).where(mine, bot_logs.c.match_id.in_(older))


_TRIM_UNLISTED = delete(matches).where(matches.c.id.in_(_OLD_UNLISTED.correlate(None)))
_TRIM_LIVE_LOGS = _delete_old_logs(matches.c.origin.in_(origins_where(lambda policy: policy.live)))
_TRIM_DUEL_LOGS = _delete_old_logs(matches.c.origin == MatchOrigin.DUEL.value)


async def trim(connection: AsyncConnection, user_id: int, game: str) -> None:
    """Delete all but a user's newest bot logs of live matches, and all but their newest unlisted unrated matches."""
    await connection.execute(_TRIM_UNLISTED, {"user": user_id, "played": game, "kept": UNLISTED_KEPT})
    await connection.execute(_TRIM_LIVE_LOGS, {"user": user_id, "kept": LOGS_KEPT})


async def trim_duel_logs(connection: AsyncConnection, user_id: int) -> None:
    """Delete all but the newest bot logs of a user's duels. The games themselves stay."""
    await connection.execute(_TRIM_DUEL_LOGS, {"user": user_id, "kept": DUEL_LOGS_KEPT})


async def anonymise_seats(connection: AsyncConnection, user_id: int) -> None:
    """Remove a user from their matches, which stay so that their opponents' replays still open."""
    await connection.execute(update(seats).where(seats.c.user_id == user_id).values(bot_title=None, user_id=None))
