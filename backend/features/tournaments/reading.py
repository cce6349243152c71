"""Reads a tournament's people, frozen bots and results, for a caller that has checked access."""

import math
from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.lookup import current_users
from backend.features.bots.file_lists import read_code
from backend.features.bots.schemas import Code
from backend.features.groups.store import NameAndId, names_and_ids
from backend.features.groups.tables import members
from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.schemas import (
    Baseline,
    BaselineResult,
    Check,
    EntryState,
    Participant,
    Submission,
)
from backend.features.tournaments.tables import EntryKind, PairingKind, entries, entry_files, extensions, pairings
from botrunner.models import Fault

EntryRow = Row[Any]
PairingRow = Row[Any]
_GRADED = PairingKind.BASELINE, PairingKind.LATE


class StoredGame(NamedTuple):
    """One game in `pairings.results`. The points and the seat are the first bot's."""

    points: float
    seat: int
    first_fault: Fault | None
    second_fault: Fault | None
    match_id: int


def games_of(pairing: PairingRow) -> dict[int, StoredGame]:
    """Return the games that have been played, by their number from 0."""
    return {int(number): StoredGame(*game) for number, game in pairing.results.items()}


def of_kind(tournament_id: int, kind: EntryKind) -> ColumnElement[bool]:
    return (entries.c.tournament_id == tournament_id) & (entries.c.kind == kind)


async def count_entrants(connection: AsyncConnection, tournament_id: int) -> int:
    counted = select(func.count()).where(entries.c.tournament_id == tournament_id, entries.c.counts)
    return (await connection.execute(counted)).scalar_one()


async def deadline_for(connection: AsyncConnection, tournament: TournamentRow, user_id: int | None = None) -> datetime:
    """Return the deadline with a user's extension, or else with the longest of all."""
    longest = select(func.max(extensions.c.deadline)).where(extensions.c.tournament_id == tournament.id)
    extended = await connection.scalar(longest if user_id is None else longest.where(extensions.c.user_id == user_id))
    deadline: datetime = tournament.deadline
    return max(deadline, extended or deadline)


async def code_of(connection: AsyncConnection, entry_id: int) -> Code | None:
    """Return an entry's frozen code, or None if it went with its owner's account."""
    language = await connection.scalar(select(entries.c.language).where(entries.c.id == entry_id))
    files = select(entry_files.c.path, entry_files.c.content_id).where(entry_files.c.entry_id == entry_id)
    return await read_code(connection, language, files) if language else None


async def starter_of(connection: AsyncConnection, tournament_id: int) -> EntryRow | None:
    found = select(entries).where(of_kind(tournament_id, EntryKind.STARTER), entries.c.user_id.is_not(None))
    return (await connection.execute(found)).first()


async def baselines_of(connection: AsyncConnection, tournament_id: int) -> list[Baseline]:
    found = select(entries).where(of_kind(tournament_id, EntryKind.BASELINE)).order_by(entries.c.id)
    return [
        Baseline(id=row.id, house=row.house, title=row.house or row.masked_title or f"#{row.id}")
        for row in await connection.execute(found)
    ]


async def participants(connection: AsyncConnection, tournament: TournamentRow) -> list[Participant]:
    """Return the group's students and everyone with an entry or an extension, by student id. It is for staff alone."""
    states = await entry_states(connection, tournament)
    granted = select(extensions).where(extensions.c.tournament_id == tournament.id)
    deadlines: dict[int, datetime] = {row.user_id: row.deadline for row in await connection.execute(granted)}
    details = await names_and_ids(connection, tournament.group_id)
    in_group = select(members.c.user_id).where(members.c.group_id == tournament.group_id, ~members.c.staff)
    students = () if tournament.top else await connection.scalars(in_group)
    people = await current_users(connection, list({*states, *deadlines, *students}))
    found = [
        Participant(
            user=user,
            **details.get(user_id, NameAndId())._asdict(),
            extension=deadlines.get(user_id),
            **dict(states.get(user_id) or EntryState(entry=None, replacement=None)),
        )
        for user_id, user in people.items()
    ]
    return sorted(found, key=lambda each: (not each.student_id, each.student_id or "", each.user.username.casefold()))


async def entry_states(
    connection: AsyncConnection, tournament: TournamentRow, user_id: int | None = None
) -> dict[int, EntryState]:
    """Return the submissions of every user, with masked titles, or one user's own, by user id."""
    whose = entries.c.user_id == user_id if user_id else entries.c.user_id.is_not(None)
    chosen = of_kind(tournament.id, EntryKind.SUBMISSION) & whose
    # Entries are read first, so that one whose check has just ended is never seen without the games that follow.
    rows = (await connection.execute(select(entries).where(chosen).order_by(entries.c.id))).all()
    unranked = select(pairings).join(entries, pairings.c.first_id == entries.c.id)
    unranked = unranked.where(chosen, pairings.c.kind != PairingKind.RANKED).order_by(pairings.c.second_id)
    played = defaultdict[int, list[PairingRow]](list)
    for pairing in await connection.execute(unranked):
        played[pairing.first_id].append(pairing)
    states: dict[int, EntryState] = {}
    for row in rows:
        title = row.title if user_id else row.masked_title or ""
        submission = _submission(tournament, row, title, played[row.id])
        if row.counts:
            states[row.user_id] = EntryState(entry=submission, replacement=None)
        elif row.user_id in states:
            states[row.user_id].replacement = submission
    return states


def _submission(tournament: TournamentRow, entry: EntryRow, title: str, played: list[PairingRow]) -> Submission:
    checks = (game.match_id for row in played if row.kind == PairingKind.CHECK for game in games_of(row).values())
    late = 0 if tournament.top else (entry.submitted_at - tournament.deadline).total_seconds()
    return Submission(
        entry_id=entry.id,
        bot_id=entry.bot_id,
        version=entry.version,
        title=title,
        language=entry.language,
        sha256=entry.sha256,
        submitted_at=entry.submitted_at,
        late_seconds=max(0, math.ceil(late)),
        check=Check(
            status=entry.check_status,
            fault=entry.check_fault,
            detail=entry.check_detail or "",
            match_id=next(checks, None),
        ),
        ranked=entry.seed is not None,
        disqualified_for=entry.disqualified_for,
        practice=[_baseline_result(row) for row in played if row.kind == PairingKind.PRACTICE],
        against_baselines=[_baseline_result(row) for row in played if row.kind in _GRADED],
    )


def _baseline_result(pairing: PairingRow) -> BaselineResult:
    games = games_of(pairing).values()
    points = [game.points for game in games]
    return BaselineResult(
        baseline_id=pairing.second_id,
        pairing_id=pairing.id,
        finished=pairing.finished,
        wins=points.count(1),
        draws=points.count(0.5),
        losses=points.count(0),
        faults=sum(bool(game.first_fault) for game in games),
    )
