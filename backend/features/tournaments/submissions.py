"""Decides which of a user's submissions counts, and gives it its games. The caller has locked the tournament."""

import secrets

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.limits import PRACTICE_GAMES
from backend.features.tournaments.queueing import add_for_entrant, delete_entries, pairing_row
from backend.features.tournaments.reading import EntryRow, of_kind
from backend.features.tournaments.tables import EntryKind, PairingKind, entries, pairings
from games.chance import MAX_SEED


def submitted_by(tournament_id: int, user_id: int) -> ColumnElement[bool]:
    return of_kind(tournament_id, EntryKind.SUBMISSION) & (entries.c.user_id == user_id)


async def choose_submission(connection: AsyncConnection, tournament: TournamentRow, user_id: int) -> None:
    """Make the latest submission count that passed its check or was forced, and delete those that never can."""
    theirs = submitted_by(tournament.id, user_id)
    rows = (await connection.execute(select(entries).where(theirs).order_by(entries.c.id))).all()
    if not rows:
        return
    chosen = max(rows, key=lambda row: (_is_accepted(row), row.id))
    beaten = [
        row.id
        for row in rows[:-1]
        if row is not chosen and (row.check_status == "failed" or (_is_accepted(chosen) and row.id < chosen.id))
    ]
    if beaten:
        await delete_entries(connection, entries.c.id.in_(beaten), entries.c.seed.is_(None))
    await connection.execute(update(entries).where(theirs).values(counts=entries.c.id == chosen.id))
    if tournament.status == "open":
        await queue_practice(connection, tournament, chosen)
    elif chosen.seed is None and chosen.check_status != "checking" and chosen.disqualified_for is None:
        # The tournament's own maps are no longer secret.
        late = await _unplayed_baselines(connection, chosen, PairingKind.LATE)
        seed = secrets.randbelow(MAX_SEED)
        rows_to_add = [pairing_row(tournament, PairingKind.LATE, chosen.id, each, seed) for each in late]
        await add_for_entrant(connection, chosen, rows_to_add)


async def queue_practice(connection: AsyncConnection, tournament: TournamentRow, entry: EntryRow) -> None:
    if entry.check_status == "passed":
        rows = [
            pairing_row(
                tournament, PairingKind.PRACTICE, entry.id, each, tournament.practice_seed, games=PRACTICE_GAMES
            )
            for each in await _unplayed_baselines(connection, entry, PairingKind.PRACTICE)
        ]
        await add_for_entrant(connection, entry, rows)


def _is_accepted(entry: EntryRow) -> bool:
    return bool(entry.forced or entry.check_status == "passed")


async def _unplayed_baselines(connection: AsyncConnection, entry: EntryRow, kind: PairingKind) -> list[int]:
    paired = select(pairings.c.second_id).where(pairings.c.first_id == entry.id, pairings.c.kind == kind)
    found = select(entries.c.id).where(of_kind(entry.tournament_id, EntryKind.BASELINE), entries.c.id.not_in(paired))
    return list(await connection.scalars(found.order_by(entries.c.id)))
