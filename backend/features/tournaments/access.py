"""Who may see and run a tournament, and read its matches. To an outsider, one in a group does not exist."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Integer, Row, bindparam, exists, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.groups.tables import members
from backend.features.matches.tables import matches
from backend.features.matches.visibility import IS_PUBLIC, LogTerms, Visibility
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.tables import PairingKind, entries, kept_matches, pairings, tournaments
from backend.infra.errors import RefusedError
from backend.infra.scheduling.job_store import lock_queue

TournamentRow = Row[Any]
Viewer = ColumnElement[int]
"""A user's id in a query. A visitor has 0, which is no user's."""


def is_member(viewer: Viewer, *more: ColumnElement[bool]) -> ColumnElement[bool]:
    own_row = members.c.group_id == tournaments.c.group_id, members.c.user_id == viewer
    return exists().where(*own_row, *more).correlate_except(members)


def is_staff(viewer: Viewer) -> ColumnElement[bool]:
    is_admin = exists().where(users.c.id == viewer, users.c.role == "admin").correlate(None)
    made_it = tournaments.c.group_id.is_(None) & tournaments.c.organiser_id.is_not_distinct_from(viewer)
    return is_admin | made_it | is_member(viewer, members.c.staff)


def may_enter(viewer: Viewer) -> ColumnElement[bool]:
    return tournaments.c.group_id.is_(None) | is_member(viewer)


def may_see_pairing(viewer: Viewer) -> ColumnElement[bool]:
    """Return the condition on a pairing and its tournament. One that is not ranked is for its entrant and staff."""
    ranked = pairings.c.kind == PairingKind.RANKED
    own = exists().where(entries.c.id == pairings.c.first_id, entries.c.user_id == viewer).correlate_except(entries)
    return is_staff(viewer) | (may_enter(viewer) & ((ranked & ~tournaments.c.results_hidden) | (~ranked & own)))


_VIEWER, _THIS = bindparam("viewer", type_=Integer), tournaments.c.id == bindparam("tournament")
_ACCESS = select(tournaments, is_staff(_VIEWER).label("is_staff"), may_enter(_VIEWER).label("may_enter")).where(_THIS)
_LOCK = update(tournaments).where(_THIS).values(revision=tournaments.c.revision + 1).returning(tournaments)
KEPT = kept_matches.join(pairings).join(tournaments)
"""Matches with their pairings and tournaments."""


class Access(NamedTuple):
    tournament: TournamentRow
    is_staff: bool
    may_enter: bool
    """False only for a site admin who is not in the group."""

    @property
    def sees_results(self) -> bool:
        return self.is_staff or not self.tournament.results_hidden


async def find_access(connection: AsyncConnection, tournament_id: int, user_id: int | None) -> Access | None:
    """Return the tournament if the user, or with None a visitor, may see it."""
    row = (await connection.execute(_ACCESS, {"tournament": tournament_id, "viewer": user_id or 0})).first()
    return Access(row, row.is_staff, row.may_enter) if row and (row.is_staff or row.may_enter) else None


async def require_access(connection: AsyncConnection, tournament_id: int, user_id: int | None) -> Access:
    if access := await find_access(connection, tournament_id, user_id):
        return access
    raise RefusedError(TournamentReason.NO_SUCH_TOURNAMENT)


async def require_staff(connection: AsyncConnection, tournament_id: int, user_id: int) -> TournamentRow:
    """Return the tournament's row. Refuses an outsider with 404, and others who are not its staff with 403."""
    access = await require_access(connection, tournament_id, user_id)
    if not access.is_staff:
        raise RefusedError(TournamentReason.NOT_TOURNAMENT_STAFF)
    return access.tournament


async def lock_tournament(connection: AsyncConnection, tournament_id: int) -> TournamentRow | None:
    """Begin a change: lock the job queue and then the tournament, raise its revision, and return it."""
    await lock_queue(connection)
    return (await connection.execute(_LOCK, {"tournament": tournament_id})).first()


async def lock_as_staff(connection: AsyncConnection, tournament_id: int, user_id: int) -> TournamentRow:
    await lock_tournament(connection, tournament_id)
    return await require_staff(connection, tournament_id, user_id)


class TournamentVisibility(Visibility):
    """Shows a tournament's match to those who may see its pairing, and every log of it to staff."""

    def condition(self, viewer: int | None) -> ColumnElement[bool]:
        kept = select(kept_matches).select_from(KEPT).where(kept_matches.c.match_id == matches.c.id)
        return IS_PUBLIC | kept.where(may_see_pairing(literal(viewer or 0))).correlate(matches).exists()

    async def log_terms(self, connection: AsyncConnection, match_id: int, viewer: int) -> LogTerms:
        terms = select(is_staff(literal(viewer)), tournaments.c.move_ms).select_from(KEPT)
        return LogTerms(*(await connection.execute(terms.where(kept_matches.c.match_id == match_id))).first() or ())
