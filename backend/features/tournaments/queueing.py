"""Puts pairings on the job queue and takes them off. The caller has locked the tournament.

A pairing is one batch, whose units are its maps. It has jobs exactly while it is not `finished`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.reading import EntryRow
from backend.features.tournaments.tables import SCHEDULED, PairingKind, Slowness, entries, pairings
from backend.infra.scheduling import job_store
from backend.infra.scheduling.usage import sleepers_of, user_owner
from tournament.model import BASELINE_ROUND

PAIRING_JOB = "pairing"


def map_count(games: int) -> int:
    return (games + 1) // 2


def pairing_row(
    tournament: TournamentRow, kind: PairingKind, first: int, second: int | None, seed: int, **values: object
) -> dict[str, Any]:
    sides = {"tournament_id": tournament.id, "kind": kind, "first_id": first, "second_id": second, "seed": seed}
    usual = {"round": BASELINE_ROUND, "position": 0, "games": tournament.games, "results": {}, "finished": False}
    return sides | usual | values


async def queue_for_tournament(
    connection: AsyncConnection, tournament: TournamentRow, maps: Mapping[int, range]
) -> None:
    """Queue maps by pairing."""
    await job_store.enqueue_many(connection, PAIRING_JOB, "tournament", _owner(tournament), maps)
    await separate_slow_pairings(connection, tournament)


async def separate_slow_pairings(connection: AsyncConnection, tournament: TournamentRow) -> None:
    """Give the jobs of slow bots to other owners. A sleeping bot's game against one that computes needs a core."""
    its, owner = pairings.c.tournament_id == tournament.id, _owner(tournament)
    playing = select(pairings.c.id).where(its, pairings.c.kind.in_(SCHEDULED), ~pairings.c.finished)
    for slowness, new_owner in ((Slowness.SLEEPS, sleepers_of(owner)), (Slowness.COMPUTES, f"{owner}:slow")):
        slow = select(entries.c.id).where(entries.c.tournament_id == tournament.id, entries.c.slowness == slowness)
        await job_store.change_owner(connection, PAIRING_JOB, playing.where(_has_side_in(slow)), new_owner)


def _owner(tournament: TournamentRow) -> str:
    """All of an organiser's tournaments share their turns, so that making more gains nothing."""
    return f"organiser:{tournament.organiser_id}"


def _has_side_in(entry_ids: Select[int]) -> ColumnElement[bool]:
    return pairings.c.first_id.in_(entry_ids) | pairings.c.second_id.in_(entry_ids)


async def add_for_entrant(connection: AsyncConnection, entry: EntryRow, rows: Sequence[dict[str, Any]]) -> None:
    """Store and queue pairings that serve one entrant, in that user's turn. Practice has the lowest class."""
    for row in rows:
        pairing_id = (await connection.execute(insert(pairings).returning(pairings.c.id), row)).scalar_one()
        await job_store.enqueue(
            connection,
            PAIRING_JOB,
            pairing_id,
            "league" if row["kind"] == PairingKind.PRACTICE else "tournament",
            user_owner(entry.user_id),
            map_count(row["games"]),
        )


async def stop_pairings(connection: AsyncConnection, *which: ColumnElement[bool]) -> None:
    """Cancel the games that these pairings have left, and keep those that were played."""
    unfinished = *which, ~pairings.c.finished
    await job_store.cancel_many(connection, PAIRING_JOB, select(pairings.c.id).where(*unfinished))
    await connection.execute(update(pairings).where(*unfinished).values(finished=True))


async def delete_pairings(connection: AsyncConnection, *which: ColumnElement[bool]) -> None:
    await stop_pairings(connection, *which)
    await connection.execute(delete(pairings).where(*which))


async def delete_entries(connection: AsyncConnection, *which: ColumnElement[bool]) -> None:
    await stop_pairings(connection, _has_side_in(select(entries.c.id).where(*which)))
    await connection.execute(delete(entries).where(*which))
