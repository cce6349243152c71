"""Starts a tournament, and keeps its pairings and jobs in step with its results. The caller has locked it."""

from dataclasses import replace

from sqlalchemy import ColumnElement, Select, bindparam, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.tournaments.access import TournamentRow, may_enter
from backend.features.tournaments.frozen import copy_entry
from backend.features.tournaments.queueing import (
    delete_entries,
    delete_pairings,
    pairing_row,
    queue_for_tournament,
    stop_pairings,
)
from backend.features.tournaments.reading import of_kind
from backend.features.tournaments.state import State, read_state
from backend.features.tournaments.tables import EntryKind, PairingKind, entries, extensions, pairings, tournaments
from backend.infra.db.schema import Timestamp
from backend.infra.timestamps import now
from tournament.knockout import outdated_pairings
from tournament.model import BASELINE_ROUND, Pairing, Tournament
from tournament.schedule import draw_lots, games_due, next_pairings, series_seed
from tournament.standings import standings

_MOMENT = bindparam("moment", type_=Timestamp)
_earlier, _other = tournaments.alias(), entries.alias()
IS_CLOSED = (
    (tournaments.c.status == "open")
    & (tournaments.c.deadline <= _MOMENT)
    & ~exists().where(extensions.c.tournament_id == tournaments.c.id, extensions.c.deadline > _MOMENT)
)
"""Whether nobody could enter an unstarted tournament any more at `moment`."""
IS_READY = ~exists().where(_earlier.c.id == tournaments.c.seeded_from, _earlier.c.status != "finished") & ~(
    exists().where(
        entries.c.tournament_id == tournaments.c.id,
        entries.c.check_status == "checking",
        entries.c.disqualified_for.is_(None),
        _other.c.tournament_id == entries.c.tournament_id,
        _other.c.user_id == entries.c.user_id,
        _other.c.kind == entries.c.kind,
        _other.c.id != entries.c.id,
    )
)
"""Whether it is known who plays. A check matters only if it decides between two of a user's submissions."""
_CHANGE_ENTRY = update(entries).where(entries.c.id == bindparam("entry"))
_CHANGE_PAIRING = update(pairings).where(pairings.c.id == bindparam("pairing"))


async def start_if_due(connection: AsyncConnection, tournament: TournamentRow) -> None:
    this = tournaments.c.id == tournament.id
    ready = await connection.scalar(select(IS_READY).select_from(tournaments).where(this, IS_CLOSED), {"moment": now()})
    if not ready:
        return
    await stop_pairings(connection, pairings.c.tournament_id == tournament.id, pairings.c.kind == PairingKind.PRACTICE)
    if tournament.top:
        seeded = await _take_from_earlier_stage(connection, tournament)
    else:
        seeded = draw_lots(await connection.scalars(_eligible(tournament.id, entries.c.counts)), tournament.seed)
    if seeded:
        await connection.execute(_CHANGE_ENTRY, [{"entry": each, "seed": n} for n, each in enumerate(seeded, 1)])
    await connection.execute(update(tournaments).where(this).values(status="running", started_at=now()))
    await advance(connection, tournament)


async def advance(connection: AsyncConnection, tournament: TournamentRow) -> None:
    """Make the pairings that the results call for, queue or cancel their games, and set the status."""
    state = await read_state(connection, tournament)
    model = state.model
    if outdated := [state.row_of(each).id for each in outdated_pairings(model)]:
        await delete_pairings(connection, pairings.c.id.in_(outdated))
        model = replace(model, pairings=[each for each in model.pairings if state.row_of(each).id not in outdated])
    new: list[Pairing] = []
    while more := next_pairings(replace(model, pairings=[*model.pairings, *new])):
        new += more
    if new:
        await _store_pairings(connection, tournament, model, new)
    if new or outdated:
        state = await read_state(connection, tournament)
    running = await _queue_games(connection, tournament, state)
    finished_at = None if running else func.coalesce(tournaments.c.finished_at, bindparam(None, now(), Timestamp))
    status = {"status": "running" if running else "finished", "finished_at": finished_at}
    await connection.execute(update(tournaments).where(tournaments.c.id == tournament.id).values(status))


async def _store_pairings(
    connection: AsyncConnection, tournament: TournamentRow, model: Tournament, new: list[Pairing]
) -> None:
    """Store pairings with no jobs yet. The ranked ones come first, so that slow baselines do not hold up the table."""
    rows = [
        pairing_row(
            tournament,
            PairingKind.BASELINE if each.round == BASELINE_ROUND else PairingKind.RANKED,
            each.first,
            each.second,
            series_seed(model, each),
            round=each.round,
            position=each.position,
            finished=True,
        )
        for each in sorted(new, key=lambda each: each.round == BASELINE_ROUND)
    ]
    await connection.execute(insert(pairings), rows)


async def _queue_games(connection: AsyncConnection, tournament: TournamentRow, state: State) -> bool:
    """Give jobs to the pairings that have games due and take them from the others. Return whether any has."""
    maps, changes, stopped, running = {}, [], [], False
    for pairing in state.model.pairings:
        row, due = state.row_of(pairing), games_due(state.model, pairing)
        running = running or bool(due)
        if due and row.finished:
            maps[row.id] = range(due[0].number // 2, due[-1].number // 2 + 1)
            changes.append({"pairing": row.id, "games": len(pairing.results) + len(due), "finished": False})
        elif not due and not row.finished:
            stopped.append(row.id)
    if stopped:
        await stop_pairings(connection, pairings.c.id.in_(stopped))
    if changes:
        await connection.execute(_CHANGE_PAIRING, changes)
        await queue_for_tournament(connection, tournament, maps)
    return running


def _eligible(tournament_id: int, *which: ColumnElement[bool]) -> Select[int]:
    """Select the submissions whose users are not banned, and still in the group."""
    found = select(entries.c.id).select_from(entries.join(tournaments).join(users, users.c.id == entries.c.user_id))
    return found.where(of_kind(tournament_id, EntryKind.SUBMISSION), ~users.c.banned, may_enter(users.c.id), *which)


async def _take_from_earlier_stage(connection: AsyncConnection, tournament: TournamentRow) -> list[int]:
    """Copy the best entries, and return the copies, best first. If the earlier stage is gone, the old copies stay."""
    earlier = (await connection.execute(select(tournaments).where(tournaments.c.id == tournament.seeded_from))).first()
    if not earlier:
        return list(await connection.scalars(_eligible(tournament.id).order_by(entries.c.id)))
    await delete_entries(connection, of_kind(tournament.id, EntryKind.SUBMISSION))
    state, eligible = await read_state(connection, earlier), set(await connection.scalars(_eligible(earlier.id)))
    best = [row.entrant for row in standings(state.model) if row.rank and row.entrant in eligible][: tournament.top]
    return [(await copy_entry(connection, state.entries[each], tournament.id)).id for each in best]
