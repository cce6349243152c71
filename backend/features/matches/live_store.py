"""The database side of running matches."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import JSON, Executable, Integer, Row, bindparam, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.service import summaries
from backend.features.matches.settlement import ResultListener, end_match, settle
from backend.features.matches.tables import matches, saved_inputs, seats, taken_seats
from backend.infra.cluster.tables import nodes
from backend.infra.db.batching import Batcher, group_commit
from backend.infra.db.database import Database, cached_by_dialect, upsert
from backend.infra.db.errors import DATABASE_ERRORS, is_temporary, reason_of
from backend.live.models import Ending, MatchData, MatchLocation, Seat, user_ids_of
from backend.live.origins import MatchOrigin
from backend.live.schemas import MatchSummary
from games.catalog import GAMES
from games.interface import Timing
from games.record import Setup

log = logging.getLogger(__name__)
_Stored = TypeVar("_Stored")
_RETRY_SECONDS = 1
_TRIES = 3
"""The number of tries for a write outside an outage. It may collide with a deletion, and work the next time."""
_RUNNING = matches.c.status == "running"
_LOCATIONS = select(matches.c.id, matches.c.owner, matches.c.epoch).where(_RUNNING)
_LOCATIONS_OF_USERS = (
    select(taken_seats.c.user_id, matches.c.id, matches.c.owner, matches.c.epoch)
    .join(matches)
    .where(taken_seats.c.user_id.in_(bindparam("users")))
)


@cached_by_dialect
def _save_if_ours(connection: AsyncConnection) -> Executable:
    values = bindparam("last", type_=Integer), bindparam("steps", type_=JSON), bindparam("away", type_=JSON)
    ours = matches.c.id == bindparam("match"), matches.c.epoch == bindparam("under"), _RUNNING
    part = select(matches.c.id, *values).where(*ours)
    # The lock keeps a takeover or a settlement from coming between the check and the insert.
    locked = part.with_for_update(read=True)
    return upsert(connection, saved_inputs).from_select(list(saved_inputs.c), locked).on_conflict_do_nothing()


class LiveStore:
    """Implements `live.interfaces.MatchStore`, which describes each method, for the backend `node`."""

    def __init__(self, database: Database, node: str, listeners: Sequence[ResultListener]) -> None:
        self._database, self._node = database, node
        self._settlements = group_commit(database, partial(settle, listeners=listeners))
        self._user_lookups = Batcher(database.read, _locate_users)

    async def save_inputs(self, matches: Sequence[MatchData]) -> None:
        if changed := [(each, len(each.inputs)) for each in matches if len(each.inputs) > each.saved_steps]:
            changed.sort(key=lambda pair: pair[0].id)  # The order in which a settlement locks them too.
            saves = [
                {
                    "match": each.id,
                    "under": each.epoch,
                    "last": last,
                    "steps": each.inputs[each.saved_steps :],
                    "away": [seat.steps_away for seat in each.seats],
                }
                for each, last in changed
            ]
            async with self._database.write() as connection:
                await connection.execute(_save_if_ours(connection), saves)
            for each, last in changed:
                each.saved_steps = last

    async def load_progress(self, match: MatchData) -> None:
        parts = select(saved_inputs).where(saved_inputs.c.match_id == match.id).order_by(saved_inputs.c.last_step)
        async with self._database.read() as connection:
            for part in await connection.execute(parts):
                # Parts overlap after a save that seemed to fail and did not.
                match.inputs[part.last_step - len(part.inputs) :] = part.inputs
                for seat, steps in zip(match.seats, part.steps_away or (), strict=False):
                    seat.steps_away = steps
            match.saved_steps = len(match.inputs)
            if match.game.timing is Timing.TICKS:  # Only these go on when a user leaves.
                seated = set(await connection.scalars(select(taken_seats.c.user_id).filter_by(match_id=match.id)))
                for seat in match.seats:
                    seat.left = not seat.player.house and seat.user_id not in seated

    async def settle(self, match: MatchData, ending: Ending) -> MatchSummary | None:
        attempts: list[Ending] = [ending] if ending == "void" else [ending, "void"]
        for attempt in attempts:
            try:
                return await _with_retries(match.id, partial(self._settlements.submit, (match, attempt)))
            except Exception:
                log.exception("Match %d is void: its ending could not be stored", match.id)
        try:
            await _with_retries(match.id, partial(self._mark_void, match))
        except Exception:
            log.exception("Match %d could not be marked void", match.id)
            for user_id in user_ids_of(match.seats):
                await self.free_seat(match.id, user_id)
        return None

    async def free_seat(self, match_id: int, user_id: int) -> None:
        async def free() -> None:
            theirs = (taken_seats.c.user_id == user_id) & (taken_seats.c.match_id == match_id)
            async with self._database.write() as connection:
                await connection.execute(delete(taken_seats).where(theirs))

        try:
            await _with_retries(match_id, free)
        except Exception:
            log.exception("The seat of user %d in match %d could not be freed", user_id, match_id)

    async def locate_matches(self, match_ids: Collection[int]) -> dict[int, MatchLocation]:
        if not match_ids:
            return {}
        async with self._database.read() as connection:
            rows = await connection.execute(_LOCATIONS.where(matches.c.id.in_(match_ids)))
        return {row.id: MatchLocation(*row) for row in rows}

    async def locate_users(self, user_ids: Collection[int]) -> dict[int, MatchLocation]:
        return await self._user_lookups.submit(user_ids) if user_ids else {}

    async def summaries(self, match_ids: Sequence[int]) -> list[MatchSummary]:
        async with self._database.read() as connection:
            return await summaries(connection, match_ids)

    async def owned_epochs(self) -> dict[int, int]:
        async with self._database.read() as connection:
            rows = await connection.execute(_LOCATIONS.where(matches.c.owner == self._node))
        return {row.id: row.epoch for row in rows}

    async def claim(self, also: Collection[int], limit: int) -> list[MatchData]:
        orphaned = ~exists().where(nodes.c.id == matches.c.owner)
        forgotten = matches.c.id.in_(also) & (matches.c.owner == self._node)
        we_are_alive = exists().where(nodes.c.id == self._node)
        wanted = select(matches.c.id).where(_RUNNING, orphaned | forgotten, we_are_alive).limit(limit)
        async with self._database.write() as connection:
            if not (ids := (await connection.scalars(wanted.with_for_update(of=matches, skip_locked=True))).all()):
                return []
            claim = update(matches).where(matches.c.id.in_(ids)).values(owner=self._node, epoch=matches.c.epoch + 1)
            claimed = (await connection.execute(claim.returning(matches))).all()
            players = {summary.id: summary.players for summary in await summaries(connection, ids)}
            seated: dict[int, list[Seat]] = defaultdict(list)
            for seat in await connection.execute(select(seats).where(seats.c.match_id.in_(ids)).order_by(seats.c.seat)):
                seated[seat.match_id].append(Seat(players[seat.match_id][seat.seat], bot_id=seat.bot_id))
        return [_match_data(row, seated[row.id]) for row in claimed]

    async def _mark_void(self, match: MatchData) -> None:
        """Void a match without its inputs or the trimming of old matches, either of which may be what fails."""
        async with self._database.write() as connection:
            await end_match(connection, replace(match, inputs=[]), "void")


async def _locate_users(
    connection: AsyncConnection, lookups: Sequence[Collection[int]]
) -> list[dict[int, MatchLocation]]:
    rows = await connection.execute(_LOCATIONS_OF_USERS, {"users": [user_id for each in lookups for user_id in each]})
    found = {row[0]: MatchLocation(*row[1:]) for row in rows}
    return [{user_id: found[user_id] for user_id in each if user_id in found} for each in lookups]


def _match_data(row: Row[Any], seated: list[Seat]) -> MatchData:
    game = GAMES[row.game].under_rules(row.rules)
    return MatchData(
        id=row.id,
        game=game or GAMES[row.game],
        setup=Setup(seed=row.seed, seats=len(seated), options=row.options),
        origin=MatchOrigin(row.origin),
        seats=seated,
        room=row.room,
        started_at=row.started_at,
        inputs=row.inputs,
        epoch=row.epoch,
        unrated_reason=row.unrated_reason,
        rules_known=game is not None,
    )


async def _with_retries(match_id: int, write: Callable[[], Awaitable[_Stored]]) -> _Stored:
    """Repeat a write for as long as an outage lasts, and a few times after any other database error."""
    tries_left = _TRIES
    while True:
        try:
            return await write()
        except DATABASE_ERRORS as error:
            temporary = is_temporary(error)
            if not temporary and not (tries_left := tries_left - 1):
                raise
            log.warning("Match %d could not be stored yet: %s", match_id, reason_of(error))
        await asyncio.sleep(_RETRY_SECONDS if temporary else 0)
