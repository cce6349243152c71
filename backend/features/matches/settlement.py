"""Stores the end of a match, in one transaction."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from sqlalchemy import and_, bindparam, delete, insert, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.retention import trim
from backend.features.matches.service import summaries
from backend.features.matches.tables import bot_logs, matches, saved_inputs, seats, taken_seats
from backend.infra.db.database import Database
from backend.infra.timestamps import now
from backend.live.models import Ending, MatchData
from backend.live.schemas import MatchSummary
from games.interface import Result

ResultListener = Callable[[AsyncConnection, MatchData, Result, bool], Awaitable[Mapping[int, tuple[int, int]]]]
"""A function that runs in the transaction that stores a result.

Its last argument is whether the match is listed. It returns, for each user whose standing changes, their points before
and the change.
"""
_FREE_SEATS = delete(taken_seats).where(taken_seats.c.match_id == bindparam("match"))
_DELETE_SAVED_INPUTS = delete(saved_inputs).where(saved_inputs.c.match_id == bindparam("match"))
_CHANGE_SEAT = (
    update(seats)
    .where(seats.c.match_id == bindparam("match"), seats.c.seat == bindparam("number"))
    .returning(seats.c.user_id)
)
IS_OURS = and_(matches.c.id == bindparam("match"), matches.c.epoch == bindparam("under"), matches.c.status == "running")
"""Selects the running match `match`, but only while its epoch is still `under`."""
_CHANGE_IF_OURS = update(matches).where(IS_OURS)


async def settle(
    database: Database, data: MatchData, ending: Ending, listeners: Sequence[ResultListener]
) -> MatchSummary:
    async with database.write() as connection:
        await end_match(connection, data, ending, listeners)
        (summary,) = await summaries(connection, [data.id])
        for user_id in {seat.user_id for seat in data.seats if seat.log or data.origin.policy.expires}:
            if user_id:
                await trim(connection, user_id, data.game.name)
    return summary


async def end_match(
    connection: AsyncConnection, data: MatchData, ending: Ending, listeners: Sequence[ResultListener] = ()
) -> None:
    """Store a match's ending and free its seats, unless it has already ended or gone to another backend."""
    result = ending if isinstance(ending, Result) else None
    ended_at = now()
    listed_at = ended_at if result and data.origin.policy.listed and data.game.counts(result) else None
    change = {
        "status": "finished" if result else ending,
        "ended_at": ended_at,
        "listed_at": listed_at,
        "result": result and asdict(result),
        "inputs": data.inputs,
    }
    if (await connection.execute(_CHANGE_IF_OURS, change | {"match": data.id, "under": data.epoch})).rowcount:
        await connection.execute(_FREE_SEATS, {"match": data.id})
        await connection.execute(_DELETE_SAVED_INPUTS, {"match": data.id})
        if result:
            await _settle_seats(connection, data, result, listed_at, listeners)


async def _settle_seats(
    connection: AsyncConnection,
    data: MatchData,
    result: Result,
    listed_at: datetime | None,
    listeners: Sequence[ResultListener],
) -> None:
    changes: dict[int, tuple[int, int]] = {}
    for listener in listeners:
        changes |= await listener(connection, data, result, listed_at is not None)
    for number, seat in enumerate(data.seats):
        values: dict[str, Any] = {"listed_at": listed_at, "fault": seat.fault}
        if seat.user_id in changes:
            values["points"], values["points_change"] = changes[seat.user_id]
        owner = await connection.scalar(_CHANGE_SEAT, values | {"match": data.id, "number": number})
        if seat.log and owner:  # The account may have been deleted during the match.
            moves = [move.model_dump(mode="json") for move in seat.log]
            log = {"match_id": data.id, "seat": number, "user_id": owner, "moves": moves}
            await connection.execute(insert(bot_logs), log)
