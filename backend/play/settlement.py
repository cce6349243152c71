"""The end of a match, in one transaction."""

from dataclasses import asdict
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import bindparam, delete, insert, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.database import Database, now
from backend.play.store import CHANGE_IF_OURS, MatchRow
from backend.play.tables import taken_seats
from backend.play.trimming import trim
from backend.ranking.results import apply_result
from backend.records.archive import summaries
from backend.records.models import PUBLIC_ORIGINS, MatchSummary
from backend.records.tables import bot_logs, seats
from games.interface import Result

Ending = Result | Literal["void", "stopped"]
_FREE_SEATS = delete(taken_seats).where(taken_seats.c.match_id == bindparam("match"))
_CHANGE_SEAT = (
    update(seats)
    .where(seats.c.match_id == bindparam("match"), seats.c.seat == bindparam("number"))
    .returning(seats.c.user_id)
)


async def settle(database: Database, row: MatchRow, ending: Ending) -> MatchSummary:
    async with database.write() as connection:
        await end_match(connection, row, ending)
        (summary,) = await summaries(connection, [row.id])
        for user_id in {seat.user_id for seat in row.seats if seat.log or row.origin != "queue"}:
            if user_id:
                await trim(connection, user_id, row.game.name)
    return summary


async def end_match(connection: AsyncConnection, row: MatchRow, ending: Ending) -> None:
    """A match that has already ended, or gone to another backend, is left as it is."""
    result = ending if isinstance(ending, Result) else None
    ended_at = now()
    listed_at = ended_at if result and row.origin in PUBLIC_ORIGINS and row.game.counts(result) else None
    change = {
        "status": "finished" if result else ending,
        "ended_at": ended_at,
        "listed_at": listed_at,
        "result": result and asdict(result),
        "inputs": row.inputs,
    }
    if (await connection.execute(CHANGE_IF_OURS, change | {"match": row.id, "under": row.epoch})).rowcount:
        await connection.execute(_FREE_SEATS, {"match": row.id})
        if result:
            await _settle_seats(connection, row, result, listed_at)


async def _settle_seats(connection: AsyncConnection, row: MatchRow, result: Result, listed_at: datetime | None) -> None:
    changes = await apply_result(connection, row, result, listed=listed_at is not None)
    for number, seat in enumerate(row.seats):
        values: dict[str, Any] = {"listed_at": listed_at, "fault": seat.fault}
        if seat.user_id in changes:
            values["points"], values["points_change"] = changes[seat.user_id]
        owner = await connection.scalar(_CHANGE_SEAT, values | {"match": row.id, "number": number})
        if seat.log and owner:  # The account may have been deleted during the match.
            moves = [move.model_dump(mode="json") for move in seat.log]
            log = {"match_id": row.id, "seat": number, "user_id": owner, "moves": moves}
            await connection.execute(insert(bot_logs), log)
