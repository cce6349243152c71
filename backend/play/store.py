"""A running match's row: opening it, saving its inputs, finding it, and taking it over."""

import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.accounts.lookup import current_users
from backend.cluster.tables import nodes
from backend.database import Database, built_once, now, upsert
from backend.play.seat import Seat, user_ids_of
from backend.play.tables import taken_seats
from backend.quota.usage import require_room_for_practice
from backend.records.archive import summaries
from backend.records.models import Origin, Player, UnratedReason, is_rated
from backend.records.tables import matches, seats
from backend.refusals import Reason, RefusedError
from games.catalog import GAMES
from games.chance import MAX_SEED
from games.interface import Action, Game, Json, Timing
from games.record import Setup

Condition = Callable[[AsyncConnection], Awaitable[None]]
"""Work that shares the transaction that opens a match, and calls it off by raising."""
_RUNNING = matches.c.status == "running"


class Place(NamedTuple):
    """Where a running match is."""

    match: int
    owner: str | None
    epoch: int


@dataclass(slots=True)
class Fixture:
    """A match that is yet to be opened."""

    game: Game[Any]
    seats: list[Seat]
    origin: Origin
    options: Json = field(default_factory=dict)
    seed: int = field(default_factory=lambda: secrets.randbelow(MAX_SEED))
    room: str | None = None
    unrated_reason: UnratedReason | None = None


@dataclass(slots=True)
class MatchRow:
    id: int
    game: Game[Any]
    setup: Setup
    origin: Origin
    seats: list[Seat]
    room: str | None
    started_at: datetime
    inputs: list[list[Action | None]] = field(default_factory=list)
    saved_steps: int = 0
    epoch: int = 0
    unrated_reason: UnratedReason | None = None
    rules_known: bool = True
    """False for a match that a later release began, under rules that this one lacks."""

    @property
    def rated(self) -> bool:
        return is_rated(self.origin, self.unrated_reason)

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]


@built_once
def _taking(connection: AsyncConnection) -> Executable:
    return upsert(connection, taken_seats).on_conflict_do_nothing().returning(taken_seats.c.user_id)


async def open_match(database: Database, owner: str, fixture: Fixture, provided: Condition | None = None) -> MatchRow:
    async with database.write() as connection:
        if provided:
            await provided(connection)
        if len(user_ids := user_ids_of(fixture.seats)) == 1 and fixture.origin != "test":
            await require_room_for_practice(connection, user_ids[0])
        row = await insert_match(connection, fixture, owner)
        wanted = [{"user_id": user_id, "match_id": row.id} for user_id in user_ids_of(fixture.seats)]
        if len((await connection.execute(_taking(connection), wanted)).all()) < len(wanted):
            raise RefusedError(Reason.ALREADY_PLAYING)
        current = await current_users(connection, user_ids_of(fixture.seats))
    for seat in row.seats:
        seat.player.user = current.get(seat.user_id or 0, seat.player.user)
    return row


async def insert_match(connection: AsyncConnection, fixture: Fixture, owner: str | None = None) -> MatchRow:
    game, seated, started_at = fixture.game, fixture.seats, now()
    match = {
        "game": game.name,
        "rules": game.rules,
        "seed": fixture.seed,
        "options": fixture.options,
        "origin": fixture.origin,
        "room": fixture.room,
        "unrated_reason": fixture.unrated_reason,
        "status": "running",
        "started_at": started_at,
        "inputs": [],
        "owner": owner,
    }
    match_id = (await connection.execute(insert(matches).returning(matches.c.id), match)).scalar_one()
    rows = [
        {
            "match_id": match_id,
            "seat": number,
            "game": game.name,
            "user_id": seat.user_id,
            "house": seat.player.house,
            "bot_id": seat.bot_id,
            "bot_version": seat.player.bot and seat.player.bot.version,
            "bot_title": seat.player.bot and seat.player.bot.title,
            "points": seat.player.points,
        }
        for number, seat in enumerate(seated)
    ]
    await connection.execute(insert(seats), rows)
    setup = Setup(seed=fixture.seed, seats=len(seated), options=fixture.options)
    return MatchRow(
        match_id, game, setup, fixture.origin, seated, fixture.room, started_at, unrated_reason=fixture.unrated_reason
    )


CHANGE_IF_OURS = update(matches).where(
    matches.c.id == bindparam("match"), matches.c.epoch == bindparam("under"), _RUNNING
)


def _needs_saving(row: MatchRow) -> bool:
    return len(row.inputs) > row.saved_steps and row.game.timing is not Timing.TICKS


async def save_inputs(database: Database, rows: Sequence[MatchRow]) -> None:
    if changed := [(row, row.inputs.copy()) for row in rows if _needs_saving(row)]:
        saves = [{"match": row.id, "under": row.epoch, "inputs": inputs} for row, inputs in changed]
        async with database.write() as connection:
            await connection.execute(CHANGE_IF_OURS, saves)
        for row, inputs in changed:
            row.saved_steps = len(inputs)


async def free_seat(database: Database, match_id: int, user_id: int) -> None:
    async with database.write() as connection:
        await connection.execute(
            delete(taken_seats).where(taken_seats.c.user_id == user_id, taken_seats.c.match_id == match_id)
        )


_PLACES = select(matches.c.id, matches.c.owner, matches.c.epoch).where(_RUNNING)
_PLACES_OF_USERS = (
    select(taken_seats.c.user_id, matches.c.id, matches.c.owner, matches.c.epoch)
    .join(matches)
    .where(taken_seats.c.user_id.in_(bindparam("users")))
)


async def places_of_matches(database: Database, match_ids: Collection[int]) -> dict[int, Place]:
    if not match_ids:
        return {}
    async with database.read() as connection:
        return {row.id: Place(*row) for row in await connection.execute(_PLACES.where(matches.c.id.in_(match_ids)))}


async def places_of_users(database: Database, user_ids: Collection[int]) -> dict[int, Place]:
    if not user_ids:
        return {}
    async with database.read() as connection:
        return {row[0]: Place(*row[1:]) for row in await connection.execute(_PLACES_OF_USERS, {"users": user_ids})}


async def owned_epochs(database: Database, node: str) -> dict[int, int]:
    async with database.read() as connection:
        return {row.id: row.epoch for row in await connection.execute(_PLACES.where(matches.c.owner == node))}


async def claim_matches(database: Database, node: str, also: Collection[int], limit: int) -> list[MatchRow]:
    """Takes over running matches whose owner is gone, and those of its own in `also`.

    Their seats name their bots, but do not hold them yet.
    """
    orphaned = ~exists().where(nodes.c.id == matches.c.owner)
    forgotten = matches.c.id.in_(also) & (matches.c.owner == node)
    wanted = select(matches.c.id).where(_RUNNING, orphaned | forgotten, exists().where(nodes.c.id == node)).limit(limit)
    async with database.write() as connection:
        if not (ids := (await connection.scalars(wanted.with_for_update(of=matches, skip_locked=True))).all()):
            return []
        claim = update(matches).where(matches.c.id.in_(ids)).values(owner=node, epoch=matches.c.epoch + 1)
        claimed = (await connection.execute(claim.returning(matches))).all()
        players = {summary.id: summary.players for summary in await summaries(connection, ids)}
        seated: dict[int, list[Seat]] = defaultdict(list)
        for seat in await connection.execute(select(seats).where(seats.c.match_id.in_(ids)).order_by(seats.c.seat)):
            seated[seat.match_id].append(Seat(players[seat.match_id][seat.seat], bot_id=seat.bot_id))
    return [
        MatchRow(
            match.id,
            GAMES[match.game].under_rules(match.rules) or GAMES[match.game],
            Setup(seed=match.seed, seats=len(seated[match.id]), options=match.options),
            match.origin,
            seated[match.id],
            match.room,
            match.started_at,
            match.inputs,
            len(match.inputs),
            match.epoch,
            match.unrated_reason,
            rules_known=GAMES[match.game].under_rules(match.rules) is not None,
        )
        for match in claimed
    ]
