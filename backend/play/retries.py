"""Writes that players wait for. They outlast an outage, and give up on an error that no retry would mend."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from backend.database import DATABASE_ERRORS, Database, is_outage, now, reason_of
from backend.play.seat import user_ids_of
from backend.play.settlement import Ending, end_match, settle
from backend.play.store import MatchRow, free_seat
from backend.records.models import MatchSummary

log = logging.getLogger(__name__)
_Stored = TypeVar("_Stored")
_RETRY_SECONDS = 1
_TRIES = 3
"""Outside an outage. A write may collide with a deletion, and work the next time."""


def is_temporary(error: Exception) -> bool:
    """Whether a database call that raised this may work later. An OSError is then a host that cannot be reached."""
    return is_outage(error) or isinstance(error, OSError)


async def store_ending(database: Database, row: MatchRow, ending: Ending) -> MatchSummary | None:
    """Store the ending, or else void the match, and free its seats. Return None if it could not be settled at all."""
    attempts: list[Ending] = [ending] if ending == "void" else [ending, "void"]
    for attempt in attempts:
        try:
            return await _persist(row.id, partial(settle, database, row, attempt))
        except Exception:
            log.exception("Match %d is void: its ending could not be stored", row.id)
    try:
        await _persist(row.id, partial(_mark_void, database, row))
    except Exception:
        log.exception("Match %d could not be marked void", row.id)
        for user_id in user_ids_of(row.seats):
            await release_seat(database, row.id, user_id)
    return None


async def release_seat(database: Database, match_id: int, user_id: int) -> None:
    try:
        await _persist(match_id, partial(free_seat, database, match_id, user_id))
    except Exception:
        log.exception("The seat of user %d in match %d could not be freed", user_id, match_id)


def void_summary(row: MatchRow) -> MatchSummary:
    """What to tell the players when the database gives no summary."""
    return MatchSummary(
        id=row.id,
        game=row.game.name,
        status="void",
        origin=row.origin,
        rated=row.rated,
        listed=False,
        started_at=row.started_at,
        ended_at=now(),
        players=row.players,
        result=None,
    )


async def _mark_void(database: Database, row: MatchRow) -> None:
    """Without the inputs or the trimming of old matches, either of which may be what fails."""
    async with database.write() as connection:
        await end_match(connection, replace(row, inputs=[]), "void")


async def _persist(match_id: int, store: Callable[[], Awaitable[_Stored]]) -> _Stored:
    tries_left = _TRIES
    while True:
        try:
            return await store()
        except DATABASE_ERRORS as error:
            temporary = is_temporary(error)
            if not temporary and not (tries_left := tries_left - 1):
                raise
            log.warning("Match %d could not be stored yet: %s", match_id, reason_of(error))
        await asyncio.sleep(_RETRY_SECONDS if temporary else 0)
