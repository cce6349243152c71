"""Stores the ends of matches. Any number share one transaction, and nearly the same few statements."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import JSON, bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.retention import trim
from backend.features.matches.service import summaries
from backend.features.matches.tables import bot_logs, matches, saved_inputs, seats, taken_seats
from backend.infra.timestamps import now
from backend.live.models import Ending, MatchData
from backend.live.schemas import MatchSummary
from games.interface import Result


class FinishedMatch(NamedTuple):
    """A match whose result is being stored."""

    data: MatchData
    result: Result
    listed_at: datetime | None
    """The time of its end, if it counts."""


PointChanges = Mapping[tuple[int, int], tuple[int, int]]
"""By match and user: the user's points before the match, and the change."""
ResultListener = Callable[[AsyncConnection, Sequence[FinishedMatch]], Awaitable[PointChanges]]
"""A function that runs in the transaction that stores results. It is given them in the order of their ends."""

_LOCK = (
    select(matches.c.id, matches.c.epoch, matches.c.status)
    .where(matches.c.id.in_(bindparam("ids")))
    .order_by(matches.c.id)
    .with_for_update(key_share=True)
)
_CHANGE_MATCH = update(matches).where(matches.c.id == bindparam("match"))
_FREE_SEATS = delete(taken_seats).where(taken_seats.c.match_id.in_(bindparam("ids")))
_DELETE_SAVED_INPUTS = delete(saved_inputs).where(saved_inputs.c.match_id.in_(bindparam("ids")))
_THE_SEAT = (seats.c.match_id == bindparam("match")) & (seats.c.seat == bindparam("number"))
_CHANGE_SEAT = update(seats).where(_THE_SEAT)
# The account may have been deleted during the match.
_ADD_LOG = insert(bot_logs).from_select(
    list(bot_logs.c),
    select(*seats.c["match_id", "seat", "user_id"], bindparam("log", type_=JSON)).where(
        _THE_SEAT, seats.c.user_id.is_not(None)
    ),
)


async def settle(
    connection: AsyncConnection, endings: Sequence[tuple[MatchData, Ending]], listeners: Sequence[ResultListener]
) -> list[MatchSummary]:
    """Store the endings of live matches, and return each match as it is then stored."""
    await end_matches(connection, endings, listeners)
    stored = {summary.id: summary for summary in await summaries(connection, [data.id for data, _ in endings])}
    to_trim = {
        (seat.user_id, data.game.name)
        for data, _ in endings
        for seat in data.seats
        if (seat.log or data.origin.policy.expires) and seat.user_id
    }
    for user_id, game in sorted(to_trim):
        await trim(connection, user_id, game)
    return [stored[data.id] for data, _ in endings]


async def end_match(connection: AsyncConnection, data: MatchData, ending: Ending) -> None:
    """Store one ending that changes nobody's standing."""
    await end_matches(connection, [(data, ending)], ())


async def end_matches(
    connection: AsyncConnection, endings: Sequence[tuple[MatchData, Ending]], listeners: Sequence[ResultListener]
) -> None:
    """Store each match's ending and free its seats, unless it has already ended or gone to another backend."""
    locked = await connection.execute(_LOCK, {"ids": [data.id for data, _ in endings]})
    epochs = {match_id: epoch for match_id, epoch, status in locked if status == "running"}
    changes, finished = [], []
    for data, ending in endings:
        if epochs.get(data.id) != data.epoch:
            continue
        del epochs[data.id]
        result = ending if isinstance(ending, Result) else None
        ended_at = now()
        listed_at = ended_at if result and data.origin.policy.listed and data.game.counts(result) else None
        changes.append(
            {
                "match": data.id,
                "status": "finished" if result else ending,
                "ended_at": ended_at,
                "listed_at": listed_at,
                "result": result,
                "inputs": data.inputs,
            }
        )
        if result:
            finished.append(FinishedMatch(data, result, listed_at))
    if changes:
        ended = {"ids": [change["match"] for change in changes]}
        await connection.execute(_CHANGE_MATCH, changes)
        await connection.execute(_FREE_SEATS, ended)
        await connection.execute(_DELETE_SAVED_INPUTS, ended)
    if finished:
        await _settle_seats(connection, finished, listeners)


async def _settle_seats(
    connection: AsyncConnection, finished: Sequence[FinishedMatch], listeners: Sequence[ResultListener]
) -> None:
    point_changes: dict[tuple[int, int], tuple[int, int]] = {}
    for listener in listeners:
        point_changes |= await listener(connection, finished)
    changes, logs = [], []
    for data, _, listed_at in finished:
        for number, seat in enumerate(data.seats):
            key = {"match": data.id, "number": number}
            points, change = point_changes.get((data.id, seat.user_id or 0), (seat.player.points, None))
            changes.append(
                {**key, "listed_at": listed_at, "fault": seat.fault, "points": points, "points_change": change}
            )
            if seat.log:
                logs.append({**key, "log": [move.model_dump(mode="json") for move in seat.log]})
    await connection.execute(_CHANGE_SEAT, changes)
    if logs:
        await connection.execute(_ADD_LOG, logs)
