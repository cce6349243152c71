"""Checks and stores what an organiser sets."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.tournaments import limits
from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.estimates import max_entrants, shape_of
from backend.features.tournaments.frozen import freeze
from backend.features.tournaments.queueing import delete_entries
from backend.features.tournaments.reading import baselines_of, count_entrants, of_kind
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.schemas import BaselineChoice, TournamentChanges
from backend.features.tournaments.submissions import queue_practice
from backend.features.tournaments.tables import EntryKind, entries
from backend.infra.errors import Reason, RefusedError
from backend.infra.games import get_game
from backend.infra.text import one_line, paragraphs, require_storable
from backend.infra.timestamps import now
from botproject.layout import ENTRY_POINTS
from games.interface import Game

_FURTHEST = timedelta(days=5 * 366)


def game_for_bots(name: str) -> Game[Any]:
    if not (game := get_game(name)).house_bots:
        raise RefusedError(Reason.NO_BOTS, "game")
    return game


def checked_time(moment: datetime, *, may_be_past: bool = False) -> datetime:
    if not now() - _FURTHEST < moment < now() + _FURTHEST:
        raise RefusedError(TournamentReason.DEADLINE_FAR, "deadline")
    if moment <= now() and not may_be_past:
        raise RefusedError(TournamentReason.DEADLINE_PAST, "deadline")
    return moment


def checked_reason(text: str, *, required: bool = True) -> str:
    reason = require_storable(one_line(text), "reason", limits.MAX_REASON)
    if required and not reason:
        raise RefusedError(TournamentReason.EMPTY_REASON, "reason")
    return reason


def column_values(changes: TournamentChanges, game: Game[Any]) -> dict[str, Any]:
    """Return the checked values of the columns that a request sets. The caller checks the deadline."""
    given = changes.model_fields_set
    values = changes.model_dump(include={"format", "games", "deadline", "top", "results_hidden"}, exclude_none=True)
    if changes.title is not None:
        values["title"] = require_storable(one_line(changes.title), "title", limits.MAX_TITLE)
        if not values["title"]:
            raise RefusedError(TournamentReason.EMPTY_TOURNAMENT_TITLE, "title")
    if "description" in given:
        description = paragraphs(changes.description or "")
        values["description"] = require_storable(description, "description", limits.MAX_DESCRIPTION)
    if "rounds" in given:
        values["rounds"] = changes.rounds
    if "move_ms" in given:
        values["move_ms"] = changes.move_ms or game.bot_ms
    if "languages" in given:
        values["languages"] = None if changes.languages is None else _languages(changes.languages)
    return values


def _languages(names: list[str]) -> list[str]:
    if not (wanted := {name.strip().lower() for name in names}):
        raise RefusedError(TournamentReason.NO_LANGUAGES, "languages")
    if wanted - ENTRY_POINTS.keys():
        raise RefusedError(Reason.UNKNOWN_LANGUAGE, "languages", names=", ".join(ENTRY_POINTS))
    return [name for name in ENTRY_POINTS if name in wanted]


async def store_bots(
    connection: AsyncConnection, tournament: TournamentRow, actor: int, changes: TournamentChanges
) -> None:
    """Replace the starter and the baselines, if the request names them."""
    if "starter_bot_id" in changes.model_fields_set:
        await delete_entries(connection, of_kind(tournament.id, EntryKind.STARTER))
        if changes.starter_bot_id:
            await freeze(connection, tournament, EntryKind.STARTER, actor, changes.starter_bot_id)
    if changes.baselines is not None:
        await _store_baselines(connection, tournament, actor, changes.baselines)
        counting = select(entries).where(entries.c.tournament_id == tournament.id, entries.c.counts)
        for entry in (await connection.execute(counting)).all():
            await queue_practice(connection, tournament, entry)


async def _store_baselines(
    connection: AsyncConnection, tournament: TournamentRow, actor: int, choices: list[BaselineChoice]
) -> None:
    present = await baselines_of(connection, tournament.id)
    house_ids, house_bots = (
        {each.house: each.id for each in present if each.house},
        get_game(tournament.game).house_bots,
    )
    named = [choice.model_dump(exclude_none=True) for choice in choices]
    if any(len(each) != 1 or named.count(each) > 1 for each in named):
        raise RefusedError(TournamentReason.BAD_BASELINE, "baselines")
    kept = {each for choice in choices if (each := choice.id or house_ids.get(choice.house or ""))}
    if kept - {each.id for each in present}:
        raise RefusedError(TournamentReason.BAD_BASELINE, "baselines")
    await delete_entries(connection, of_kind(tournament.id, EntryKind.BASELINE), entries.c.id.not_in(kept))
    for choice in choices:
        if choice.bot_id:
            await freeze(connection, tournament, EntryKind.BASELINE, actor, choice.bot_id)
        elif choice.house is not None and choice.house not in house_ids:
            if choice.house not in house_bots:
                raise RefusedError(Reason.NO_SUCH_HOUSE_BOT, "baselines", names=", ".join(house_bots))
            row = {"tournament_id": tournament.id, "kind": EntryKind.BASELINE, "house": choice.house}
            await connection.execute(insert(entries), row | {"submitted_at": now()})


async def require_consistent(connection: AsyncConnection, tournament: TournamentRow) -> None:
    """Refuse settings that do not fit each other, or the entries so far."""
    if tournament.top and tournament.format != "knockout":
        raise RefusedError(TournamentReason.BAD_EARLIER_STAGE, "format")
    most = max_entrants(shape_of(tournament, len(await baselines_of(connection, tournament.id))))
    if (tournament.top or await count_entrants(connection, tournament.id)) > most:
        raise RefusedError(TournamentReason.TOO_MANY_ENTRANTS, limit=most)
    used = select(entries.c.language).where(of_kind(tournament.id, EntryKind.SUBMISSION)).distinct()
    if tournament.languages and (barred := set(await connection.scalars(used)) - set(tournament.languages)):
        raise RefusedError(TournamentReason.LANGUAGE_IN_USE, "languages", names=", ".join(sorted(map(str, barred))))
