"""Submitting, reading and withdrawing a user's entry."""

from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.bots.contents import delete_unused
from backend.features.tournaments import limits
from backend.features.tournaments.access import TournamentRow, lock_tournament, require_access
from backend.features.tournaments.estimates import max_entrants, shape_of
from backend.features.tournaments.frozen import freeze
from backend.features.tournaments.queueing import add_for_entrant, delete_entries, pairing_row
from backend.features.tournaments.reading import baselines_of, count_entrants, deadline_for, entry_states
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.schemas import EntryState, NewEntry
from backend.features.tournaments.submissions import choose_submission, submitted_by
from backend.features.tournaments.tables import EntryKind, PairingKind, entries
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.job_dispatcher import JobDispatcher
from backend.infra.timestamps import now


class EntryService:
    def __init__(self, database: Database, dispatcher: JobDispatcher, rate_limiter: RateLimiter) -> None:
        self._database, self._dispatcher, self._rate_limiter = database, dispatcher, rate_limiter

    async def state(self, user_id: int, tournament_id: int) -> EntryState:
        async with self._database.read() as connection:
            return await _state(
                connection, (await require_access(connection, tournament_id, user_id)).tournament, user_id
            )

    async def submit(self, user_id: int, tournament_id: int, wish: NewEntry) -> EntryState:
        """Store a submission with the time at which it arrived, however long it then waits."""
        arrived = now()
        await self._rate_limiter.spend(Limit.ENTRIES_BY_USER, user_id)
        async with self._database.write() as connection:
            tournament = await _lock_for_entrant(connection, tournament_id, user_id, arrived)
            await _require_room(connection, tournament, user_id)
            values = {"submitted_at": arrived, "check_status": "checking", "forced": wish.force}
            entry = await freeze(connection, tournament, EntryKind.SUBMISSION, user_id, wish.bot_id, **values)
            if tournament.languages and entry.language not in tournament.languages:
                raise RefusedError(TournamentReason.LANGUAGE_NOT_ALLOWED, names=", ".join(tournament.languages))
            check = pairing_row(tournament, PairingKind.CHECK, entry.id, None, tournament.practice_seed, games=1)
            await add_for_entrant(connection, entry, [check])
            await choose_submission(connection, tournament, user_id)
            state = await _state(connection, tournament, user_id)
        self._dispatcher.wake()
        return state

    async def withdraw(self, user_id: int, tournament_id: int) -> None:
        arrived = now()
        await self._rate_limiter.spend(Limit.ENTRIES_BY_USER, user_id)
        async with self._database.write() as connection:
            if (await _lock_for_entrant(connection, tournament_id, user_id, arrived)).status != "open":
                raise RefusedError(TournamentReason.ALREADY_STARTED)
            await lock_account(connection, user_id)
            await delete_entries(connection, submitted_by(tournament_id, user_id))
            await delete_unused(connection, user_id)
        self._dispatcher.wake()


async def _state(connection: AsyncConnection, tournament: TournamentRow, user_id: int) -> EntryState:
    states = await entry_states(connection, tournament, user_id)
    return states.get(user_id) or EntryState(entry=None, replacement=None)


async def _lock_for_entrant(
    connection: AsyncConnection, tournament_id: int, user_id: int, arrived: datetime
) -> TournamentRow:
    """Lock the tournament, and refuse unless the user could change their entry when the request arrived."""
    await lock_tournament(connection, tournament_id)
    tournament, _, may_enter = await require_access(connection, tournament_id, user_id)
    if not may_enter:
        raise RefusedError(TournamentReason.NOT_A_MEMBER)
    if tournament.top:
        raise RefusedError(TournamentReason.TAKES_NO_ENTRIES)
    if arrived > await deadline_for(connection, tournament, user_id):
        raise RefusedError(TournamentReason.DEADLINE_PASSED)
    if await connection.scalar(
        select(func.count()).where(submitted_by(tournament_id, user_id), entries.c.disqualified_for != "")
    ):
        raise RefusedError(TournamentReason.DISQUALIFIED)
    return tournament


async def _require_room(connection: AsyncConnection, tournament: TournamentRow, user_id: int) -> None:
    checks = list(await connection.scalars(select(entries.c.check_status).where(submitted_by(tournament.id, user_id))))
    if checks.count("checking") >= limits.MAX_CHECKS_WAITING:
        raise RefusedError(TournamentReason.TOO_MANY_CHECKS, limit=limits.MAX_CHECKS_WAITING)
    if not checks:
        most = max_entrants(shape_of(tournament, len(await baselines_of(connection, tournament.id))))
        if await count_entrants(connection, tournament.id) >= most:
            raise RefusedError(TournamentReason.TOO_MANY_ENTRANTS, limit=most)
