"""Making, changing, starting, reopening and deleting tournaments."""

import secrets
from typing import Any

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.roles import require_role, role_of
from backend.features.groups import access as group_access
from backend.features.tournaments import limits
from backend.features.tournaments.access import TournamentRow, find_access
from backend.features.tournaments.advancing import start_if_due
from backend.features.tournaments.queueing import delete_entries, delete_pairings, stop_pairings
from backend.features.tournaments.reading import of_kind
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.retention import delete_gone_entries, sweep_matches
from backend.features.tournaments.rulings import StaffChanges, log_action
from backend.features.tournaments.schemas import NewTournament, Reopening, Tournament, TournamentChanges
from backend.features.tournaments.service import TournamentService
from backend.features.tournaments.settings import (
    checked_reason,
    checked_time,
    column_values,
    game_for_bots,
    require_consistent,
    store_bots,
)
from backend.features.tournaments.tables import (
    SCHEDULED,
    EntryKind,
    PairingKind,
    entries,
    extensions,
    pairings,
    tournaments,
)
from backend.features.tournaments.titles import mask_titles
from backend.infra.clients.redaction import RedactionClient
from backend.infra.errors import RefusedError
from backend.infra.scheduling.job_store import lock_queue
from backend.infra.timestamps import now
from games.chance import MAX_SEED

_DEFAULT_TOP = 8
_ALWAYS_CHANGEABLE = {"title", "description", "results_hidden"}


class OrganiserService:
    def __init__(self, changes: StaffChanges, reader: TournamentService, redaction: RedactionClient) -> None:
        self._changes, self._reader, self._redaction = changes, reader, redaction

    async def create(self, actor: int, group_id: int | None, wish: NewTournament) -> Tournament:
        async with self._changes.by(actor) as connection:
            await lock_queue(connection)
            await _require_may_create(connection, actor, group_id)
            game = game_for_bots(wish.game)
            checked_time(wish.deadline, may_be_past=bool(wish.seeded_from))
            if wish.seeded_from or wish.top:
                earlier = await find_access(connection, wish.seeded_from or 0, actor)
                if not earlier or not earlier.is_staff or not _is_like(earlier.tournament, group_id, game.name):
                    raise RefusedError(TournamentReason.BAD_EARLIER_STAGE, "seeded_from")
            row = {
                "group_id": group_id,
                "organiser_id": actor,
                "game": game.name,
                "description": "",
                "move_ms": game.bot_ms,
                "seeded_from": wish.seeded_from,
                "top": _DEFAULT_TOP if wish.seeded_from else None,
                "results_hidden": False,
                "status": "open",
                "seed": secrets.randbelow(MAX_SEED),
                "practice_seed": secrets.randbelow(MAX_SEED),
                "created_at": now(),
            }
            row |= column_values(wish, game)
            tournament = (await connection.execute(insert(tournaments).returning(tournaments), row)).one()
            await store_bots(connection, tournament, actor, wish)
            await require_consistent(connection, tournament)
            await log_action(connection, tournament, actor, "create_tournament")
        await mask_titles(self._changes.database, self._redaction, tournament.id)
        return await self._reader.get(actor, tournament.id)

    async def change(self, actor: int, tournament_id: int, changes: TournamentChanges) -> Tournament:
        async with self._changes.to(tournament_id, actor) as (connection, before):
            given = column_values(changes, game_for_bots(before.game))
            values = {name: value for name, value in given.items() if value != getattr(before, name)}
            named = values.keys() | (changes.model_fields_set & {"baselines", "starter_bot_id"})
            if before.status != "open" and (fixed := named - _ALWAYS_CHANGEABLE):
                raise RefusedError(TournamentReason.ALREADY_STARTED, min(fixed))
            if "top" in values and not before.top:
                raise RefusedError(TournamentReason.BAD_EARLIER_STAGE, "top")
            if "deadline" in values:
                checked_time(values["deadline"], may_be_past=bool(before.top))
            tournament = await _update(connection, before, values) if values else before
            if before.status == "open":
                await store_bots(connection, tournament, actor, changes)
                await require_consistent(connection, tournament)
            if named:
                revealed = values == {"results_hidden": False}
                await log_action(connection, tournament, actor, "reveal_results" if revealed else "change_tournament")
        await mask_titles(self._changes.database, self._redaction, tournament_id)
        return await self._reader.get(actor, tournament_id)

    async def start_now(self, actor: int, tournament_id: int) -> Tournament:
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            if tournament.status != "open":
                raise RefusedError(TournamentReason.ALREADY_STARTED)
            if await _count(connection, tournaments.c.id == tournament.seeded_from, tournaments.c.status != "finished"):
                raise RefusedError(TournamentReason.EARLIER_STAGE_UNFINISHED)
            moment = now()
            ongoing = extensions.c.tournament_id == tournament_id, extensions.c.deadline > moment
            await connection.execute(update(extensions).where(*ongoing).values(deadline=moment))
            tournament = await _update(connection, tournament, {"deadline": min(tournament.deadline, moment)})
            await start_if_due(connection, tournament)
            await log_action(connection, tournament, actor, "start_tournament")
        return await self._reader.get(actor, tournament_id)

    async def reopen(self, actor: int, tournament_id: int, wish: Reopening) -> Tournament:
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            reason = checked_reason(wish.reason)
            if tournament.status == "open":
                raise RefusedError(TournamentReason.NOT_STARTED)
            played = pairings.c.tournament_id == tournament_id, pairings.c.kind.in_([*SCHEDULED, PairingKind.LATE])
            await delete_pairings(connection, *played)
            its = entries.c.tournament_id == tournament_id
            await connection.execute(update(entries).where(its).values(seed=None, logs_kept=0))
            await connection.execute(
                update(entries).where(its, entries.c.disqualified_for == "").values(disqualified_for=None)
            )
            await delete_gone_entries(connection, its)
            values = {"status": "open", "started_at": None, "finished_at": None, "seed": secrets.randbelow(MAX_SEED)}
            deadline = checked_time(wish.deadline) if wish.deadline else tournament.deadline
            tournament = await _update(connection, tournament, values | {"deadline": deadline})
            if tournament.seeded_from:
                await delete_entries(connection, of_kind(tournament_id, EntryKind.SUBMISSION))
            await log_action(connection, tournament, actor, "reopen_tournament", reason)
        return await self._reader.get(actor, tournament_id)

    async def remove(self, actor: int, tournament_id: int) -> None:
        async with self._changes.to(tournament_id, actor) as (connection, tournament):
            later = tournaments.c.seeded_from == tournament_id
            if await _count(connection, later, tournaments.c.status == "open"):
                raise RefusedError(TournamentReason.HAS_LATER_STAGE)
            await connection.execute(update(tournaments).where(later).values(seeded_from=None))
            await stop_pairings(connection, pairings.c.tournament_id == tournament_id)
            await connection.execute(delete(tournaments).where(tournaments.c.id == tournament_id))
            await log_action(connection, tournament, actor, "delete_tournament")
        await sweep_matches(self._changes.database)


def _is_like(tournament: TournamentRow, group_id: int | None, game: str) -> bool:
    return (tournament.group_id, tournament.game) == (group_id, game)


async def _require_may_create(connection: AsyncConnection, actor: int, group_id: int | None) -> None:
    if group_id is None:
        await require_role(connection, actor, "teacher")
    else:
        await group_access.require_staff(connection, group_id, actor)
        if await _count(connection, tournaments.c.group_id == group_id) >= limits.MAX_PER_GROUP:
            raise RefusedError(TournamentReason.TOO_MANY_TOURNAMENTS, limit=limits.MAX_PER_GROUP)
    most = limits.MAX_PER_USER if await role_of(connection, actor) == "user" else limits.MAX_PER_TEACHER
    if await _count(connection, tournaments.c.organiser_id == actor) >= most:
        raise RefusedError(TournamentReason.TOO_MANY_TOURNAMENTS, limit=most)


async def _count(connection: AsyncConnection, *which: ColumnElement[bool]) -> int:
    return (await connection.execute(select(func.count()).select_from(tournaments).where(*which))).scalar_one()


async def _update(connection: AsyncConnection, tournament: TournamentRow, values: dict[str, Any]) -> TournamentRow:
    change = update(tournaments).where(tournaments.c.id == tournament.id).values(values)
    return (await connection.execute(change.returning(tournaments))).one()
