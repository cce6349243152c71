"""Reads a tournament's rows as the value that the `tournament` package works on."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.reading import EntryRow, PairingRow, games_of
from backend.features.tournaments.tables import SCHEDULED, EntryKind, entries, pairings
from tournament.model import GameResult, Pairing, Tournament


@dataclass(frozen=True, slots=True)
class State:
    model: Tournament
    entries: dict[int, EntryRow]
    rows: dict[tuple[int, int], PairingRow]
    """The model's pairings, by round and position."""

    def row_of(self, pairing: Pairing) -> PairingRow:
        return self.rows[pairing.round, pairing.position]


async def read_state(connection: AsyncConnection, tournament: TournamentRow) -> State:
    found = select(entries).where(entries.c.tournament_id == tournament.id).order_by(entries.c.seed, entries.c.id)
    by_id = {row.id: row for row in await connection.execute(found)}
    entrants = [row.id for row in by_id.values() if row.seed]
    scheduled = select(pairings).where(pairings.c.tournament_id == tournament.id, pairings.c.kind.in_(SCHEDULED))
    # A reader holds no lock, so the tournament may start between the two queries.
    rows = (await connection.execute(scheduled.order_by(pairings.c.round, pairings.c.position))) if entrants else ()
    by_place = {(row.round, row.position): row for row in rows}
    model = Tournament(
        format=tournament.format,
        games=tournament.games,
        seed=tournament.seed,
        entrants=entrants,
        pairings=[_pairing(row) for row in by_place.values()],
        baselines=[row.id for row in by_id.values() if row.kind == EntryKind.BASELINE],
        removed={row.id for row in by_id.values() if row.disqualified_for is not None},
        swiss_rounds=tournament.rounds,
    )
    return State(model, by_id, by_place)


def _pairing(row: PairingRow) -> Pairing:
    results = {
        number: GameResult(game.points, bool(game.first_fault), bool(game.second_fault))
        for number, game in games_of(row).items()
    }
    return Pairing(row.round, row.position, row.first_id, row.second_id, results)
