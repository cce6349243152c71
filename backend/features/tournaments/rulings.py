"""What staff decide about single entrants and pairings, each with a logged reason."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import case, delete, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.audit.schemas import StaffActionPage
from backend.features.audit.service import read_actions, record_action
from backend.features.tournaments.access import TournamentRow, lock_as_staff, may_enter, require_staff
from backend.features.tournaments.advancing import advance
from backend.features.tournaments.queueing import map_count, queue_for_tournament, stop_pairings
from backend.features.tournaments.reading import of_kind
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.schemas import Extension
from backend.features.tournaments.settings import checked_reason, checked_time
from backend.features.tournaments.submissions import choose_submission, submitted_by
from backend.features.tournaments.tables import (
    SCHEDULED,
    EntryKind,
    PairingKind,
    entries,
    extensions,
    kept_matches,
    pairings,
    tournaments,
)
from backend.infra.db.database import Database, upsert
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.job_dispatcher import JobDispatcher


class StaffChanges:
    """Opens the transaction in which staff change a tournament."""

    def __init__(self, database: Database, dispatcher: JobDispatcher, rate_limiter: RateLimiter) -> None:
        self.database, self._dispatcher, self._rate_limiter = database, dispatcher, rate_limiter

    @asynccontextmanager
    async def by(self, actor: int) -> AsyncIterator[AsyncConnection]:
        await self._rate_limiter.spend(Limit.STAFF_CHANGES_BY_USER, actor)
        async with self.database.write() as connection:
            yield connection
        self._dispatcher.wake()

    @asynccontextmanager
    async def to(self, tournament_id: int, actor: int) -> AsyncIterator[tuple[AsyncConnection, TournamentRow]]:
        async with self.by(actor) as connection:
            yield connection, await lock_as_staff(connection, tournament_id, actor)


async def log_action(
    connection: AsyncConnection,
    tournament: TournamentRow,
    actor: int,
    action: str,
    reason: str = "",
    user_id: int | None = None,
    subject: str | None = None,
) -> None:
    await record_action(
        connection,
        actor,
        action,
        user_id=user_id,
        subject=subject or tournament.title,
        reason=reason,
        group_id=tournament.group_id,
        tournament_id=tournament.id,
    )


class RulingService:
    def __init__(self, changes: StaffChanges) -> None:
        self._changes = changes

    async def actions(self, actor: int, tournament_id: int, cursor: str | None) -> StaffActionPage:
        async with self._changes.database.read() as connection:
            await require_staff(connection, tournament_id, actor)
            return await read_actions(connection, cursor, tournament_id=tournament_id)

    async def extend(self, actor: int, tournament_id: int, user_id: int, wish: Extension) -> None:
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            reason, deadline = checked_reason(wish.reason, required=False), checked_time(wish.deadline)
            if tournament.top:
                raise RefusedError(TournamentReason.TAKES_NO_ENTRIES)
            if deadline <= tournament.deadline:
                raise RefusedError(TournamentReason.EXTENSION_TOO_EARLY, "deadline")
            known = select(users.c.id).where(users.c.id == user_id).exists()
            eligible = select(tournaments.c.id).where(tournaments.c.id == tournament_id, may_enter(literal(user_id)))
            if not await connection.scalar(eligible.where(known)):
                raise RefusedError(TournamentReason.NOT_A_MEMBER)
            key = {"tournament_id": tournament_id, "user_id": user_id}
            grant = upsert(connection, extensions).values(deadline=deadline, **key)
            await connection.execute(grant.on_conflict_do_update(index_elements=list(key), set_={"deadline": deadline}))
            await log_action(connection, tournament, actor, "grant_extension", reason, user_id)

    async def end_extension(self, actor: int, tournament_id: int, user_id: int) -> None:
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            ended = delete(extensions).filter_by(tournament_id=tournament_id, user_id=user_id)
            if (await connection.execute(ended)).rowcount:
                await log_action(connection, tournament, actor, "end_extension", user_id=user_id)

    async def disqualify(self, actor: int, tournament_id: int, entry_id: int, reason: str) -> None:
        await self._rule_on(actor, tournament_id, entry_id, reason, out=True)

    async def reinstate(self, actor: int, tournament_id: int, entry_id: int, reason: str) -> None:
        await self._rule_on(actor, tournament_id, entry_id, reason, out=False)

    async def _rule_on(self, actor: int, tournament_id: int, entry_id: int, reason: str, *, out: bool) -> None:
        """Disqualify or reinstate an entry, and with it all other submissions of its user."""
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            reason, this = checked_reason(reason), entries.c.id == entry_id
            found = select(entries).where(this, of_kind(tournament_id, EntryKind.SUBMISSION))
            if not (entry := (await connection.execute(found)).first()):
                raise RefusedError(TournamentReason.NO_SUCH_ENTRY)
            theirs = submitted_by(tournament_id, entry.user_id) if entry.user_id else this
            await connection.execute(update(entries).where(theirs).values(disqualified_for=reason if out else None))
            await log_action(connection, tournament, actor, "disqualify" if out else "reinstate", reason, entry.user_id)
            if tournament.status != "open":
                await advance(connection, tournament)
                if entry.user_id:
                    await choose_submission(connection, tournament, entry.user_id)

    async def replay(self, actor: int, tournament_id: int, pairing_id: int, reason: str) -> None:
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            reason, this = checked_reason(reason), pairings.c.id == pairing_id
            found = select(pairings).where(this, pairings.c.tournament_id == tournament_id)
            if not (pairing := (await connection.execute(found)).first()):
                raise RefusedError(TournamentReason.NO_SUCH_PAIRING)
            sides = entries.c.id.in_([pairing.first_id, pairing.second_id])
            # The games of a bot that is out could not be played again, so they would only be lost.
            present = entries.c.disqualified_for.is_(None) & (entries.c.house.is_not(None) | ~users.c.banned)
            playing = (await connection.execute(select(entries.c.id).outerjoin(users).where(sides, present))).all()
            if len(playing) < 2 or pairing.kind not in (*SCHEDULED, PairingKind.LATE):
                raise RefusedError(TournamentReason.CANNOT_REPLAY)
            await stop_pairings(connection, this)
            await connection.execute(delete(kept_matches).where(kept_matches.c.pairing_id == pairing_id))
            fewer = entries.c.logs_kept - len(pairing.results)
            await connection.execute(update(entries).where(sides).values(logs_kept=case((fewer > 0, fewer), else_=0)))
            fresh = {"results": {}, "games": tournament.games, "milliseconds": 0, "finished": False}
            await connection.execute(update(pairings).where(this).values(fresh))
            await queue_for_tournament(connection, tournament, {pairing_id: range(map_count(tournament.games))})
            await advance(connection, tournament)
            first_user = await connection.scalar(select(entries.c.user_id).where(entries.c.id == pairing.first_id))
            subject = f"{tournament.title} #{pairing_id}"
            await log_action(connection, tournament, actor, "replay_pairing", reason, first_user, subject)
