"""Reading tournaments."""

from sqlalchemy import ColumnElement, Integer, bindparam, exists, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.groups.access import require_member
from backend.features.groups.tables import groups
from backend.features.tournaments.access import (
    KEPT,
    is_staff,
    may_enter,
    may_see_pairing,
    require_access,
    require_staff,
)
from backend.features.tournaments.estimates import estimate, shape_of
from backend.features.tournaments.reading import baselines_of, games_of, participants, starter_of
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.results import ResultsCache
from backend.features.tournaments.schemas import (
    Estimate,
    EstimateQuery,
    PairingGames,
    Pairings,
    Participant,
    PlayedGame,
    Starter,
    Tournament,
    TournamentSummary,
)
from backend.features.tournaments.settings import game_for_bots
from backend.features.tournaments.tables import entries, extensions, kept_matches, pairings, tournaments
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.identity import user_of
from backend.infra.timestamps import now
from tournament import model
from tournament.standings import TIE_BREAKS

MAX_LISTED = 500
_VIEWER = bindparam("viewer", type_=Integer)
_COUNTING = entries.c.tournament_id == tournaments.c.id, entries.c.counts
_SUMMARIES = select(
    tournaments,
    groups.c.name.label("group_name"),
    select(func.count()).where(*_COUNTING).scalar_subquery().label("entrants"),
    is_staff(_VIEWER).label("is_staff"),
    exists().where(*_COUNTING, entries.c.user_id == _VIEWER).label("entered"),
).select_from(tournaments.outerjoin(groups))
_EXTENDED = select(func.max(extensions.c.deadline)).where(extensions.c.tournament_id == tournaments.c.id)
_DETAILS = (
    _SUMMARIES.add_columns(
        *USER_COLUMNS,
        may_enter(_VIEWER).label("may_enter"),
        _EXTENDED.scalar_subquery().label("last_extension"),
        _EXTENDED.where(extensions.c.user_id == _VIEWER).scalar_subquery().label("own_extension"),
    )
    .outerjoin(users, users.c.id == tournaments.c.organiser_id)
    .where(tournaments.c.id == bindparam("tournament"), is_staff(_VIEWER) | may_enter(_VIEWER))
)
_LATER_STAGES = select(tournaments.c.id).where(tournaments.c.seeded_from == bindparam("tournament"))


class TournamentService:
    """A `viewer` is a user's id, or None for a visitor."""

    def __init__(self, database: Database, runner: RunnerClient) -> None:
        self._database, self._runner, self._results = database, runner, ResultsCache(database)

    async def visible_to(self, viewer: int | None) -> list[TournamentSummary]:
        async with self._database.read() as connection:
            return await _summaries(connection, viewer, may_enter(_VIEWER))

    async def of_match(self, viewer: int | None, match_id: int) -> TournamentSummary:
        owner = select(tournaments.c.id).select_from(KEPT).where(kept_matches.c.match_id == match_id)
        seen = owner.where(may_see_pairing(_VIEWER)).correlate(None)
        async with self._database.read() as connection:
            if found := await _summaries(connection, viewer, tournaments.c.id.in_(seen)):
                return found[0]
        raise RefusedError(TournamentReason.NO_SUCH_TOURNAMENT)

    async def of_group(self, viewer: int, group_id: int) -> list[TournamentSummary]:
        async with self._database.read() as connection:
            await require_member(connection, group_id, viewer)
            return await _summaries(connection, viewer, tournaments.c.group_id == group_id)

    def estimate(self, query: EstimateQuery) -> Estimate:
        game = game_for_bots(query.game)
        shape = model.Tournament(
            query.format, query.games, 0, (), baselines=range(query.baselines), swiss_rounds=query.rounds
        )
        return estimate(
            shape, query.entrants, query.house, query.move_ms or game.bot_ms, self._runner.total_capacity.cores
        )

    async def get(self, viewer: int | None, tournament_id: int) -> Tournament:
        async with self._database.read() as connection:
            row = (await connection.execute(_DETAILS, {"tournament": tournament_id, "viewer": viewer or 0})).first()
            if not row:
                raise RefusedError(TournamentReason.NO_SUCH_TOURNAMENT)
            baselines, starter = await baselines_of(connection, row.id), await starter_of(connection, row.id)
            later_stages = sorted(await connection.scalars(_LATER_STAGES, {"tournament": row.id}))
        results = None if row.status == "open" else await self._results.get(row)
        cores, my_deadline = self._runner.total_capacity.cores, max(row.deadline, row.own_extension or row.deadline)
        house = [each.house for each in baselines if each.house]
        return Tournament(
            **row._asdict() | {"revision": results.revision if results else row.revision},
            organiser=user_of(row.organiser_id, row.name, row.avatar_version) if row.organiser_id else None,
            baselines=baselines,
            starter=Starter(title=starter.masked_title or "", language=starter.language) if starter else None,
            later_stages=later_stages,
            starts_at=row.started_at or max(row.deadline, row.last_extension or row.deadline),
            my_deadline=my_deadline,
            can_enter=bool(viewer and row.may_enter and not row.top and now() <= my_deadline),
            server_time=now(),
            estimate=estimate(shape_of(row, len(baselines)), row.entrants or row.top or 0, house, row.move_ms, cores),
            progress=results.progress(cores) if results else None,
            tie_breaks=TIE_BREAKS[row.format],
            standings=results.standings if results and (row.is_staff or not row.results_hidden) else [],
        )

    async def pairings(self, viewer: int | None, tournament_id: int) -> Pairings:
        async with self._database.read() as connection:
            access = await require_access(connection, tournament_id, viewer)
            earlier_is_hidden = select(tournaments.c.results_hidden).filter_by(id=access.tournament.seeded_from)
            if not access.sees_results and await connection.scalar(earlier_is_hidden):
                return Pairings(entrants=[], pairings=[])  # Its entrants and seeds are the earlier stage's ranking.
        results = await self._results.get(access.tournament)
        return results.pairings if access.sees_results else Pairings(entrants=results.entrants.values(), pairings=[])

    async def pairing(self, viewer: int | None, tournament_id: int, pairing_id: int) -> PairingGames:
        found = select(pairings).join(tournaments).where(tournaments.c.id == tournament_id, pairings.c.id == pairing_id)
        async with self._database.read() as connection:
            await require_access(connection, tournament_id, viewer)
            row = (await connection.execute(found.where(may_see_pairing(literal(viewer or 0))))).first()
        if not row:
            raise RefusedError(TournamentReason.NO_SUCH_PAIRING)
        games = [
            PlayedGame(
                number=number + 1,
                match_id=game.match_id,
                first_seat=game.seat,
                points=game.points,
                faults=(game.first_fault, game.second_fault),
            )
            for number, game in sorted(games_of(row).items())
        ]
        return PairingGames(id=row.id, first=row.first_id, second=row.second_id, finished=row.finished, games=games)

    async def participants(self, viewer: int, tournament_id: int) -> list[Participant]:
        async with self._database.read() as connection:
            return await participants(connection, await require_staff(connection, tournament_id, viewer))


async def _summaries(
    connection: AsyncConnection, viewer: int | None, which: ColumnElement[bool]
) -> list[TournamentSummary]:
    found = _SUMMARIES.where(which).order_by(tournaments.c.id.desc()).limit(MAX_LISTED)
    rows = await connection.execute(found, {"viewer": viewer or 0})
    return [TournamentSummary.model_validate(row, from_attributes=True) for row in rows]
