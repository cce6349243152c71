"""Opens a match in the database, and starts it on this backend."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from sqlalchemy import Executable, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.lookup import current_users
from backend.features.matches.quota import require_room_for_practice
from backend.features.matches.tables import matches, seats, taken_seats
from backend.infra.db.database import Database, cached_by_dialect, upsert
from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now
from backend.live.match_registry import MatchRegistry
from backend.live.models import MatchData, Seat, user_ids_of
from backend.live.origins import MatchOrigin
from backend.live.schemas import UnratedReason
from games.chance import MAX_SEED
from games.interface import Game, Json
from games.record import Setup

BeforeOpening = Callable[[AsyncConnection], Awaitable[None]]
"""A function that runs in the transaction that opens a match, and cancels the match by raising."""
_INSERT_SEATS = insert(seats)


@dataclass(slots=True)
class NewMatch:
    """A match that is yet to be opened."""

    game: Game[Any]
    seats: list[Seat]
    origin: MatchOrigin
    options: Json = field(default_factory=dict)
    seed: int = field(default_factory=lambda: secrets.randbelow(MAX_SEED))
    room: str | None = None
    unrated_reason: UnratedReason | None = None


class MatchStarter:
    """Stores new matches, and hands them to this backend's match registry."""

    def __init__(self, database: Database, node: str, registry: MatchRegistry) -> None:
        self._database, self._node, self._registry = database, node, registry

    async def start(self, new_match: NewMatch, before_opening: BeforeOpening) -> int:
        """Store a match, start playing it, and return its id. Refuses if any of its users has a seat in another."""
        async with self._database.write() as connection:
            await before_opening(connection)
            if len(user_ids := user_ids_of(new_match.seats)) == 1 and new_match.origin.policy.listed:
                await require_room_for_practice(connection, user_ids[0])
            (data,) = await open_matches(connection, [new_match], self._node)
        await self._registry.start(data)
        return data.id


@cached_by_dialect
def _take_seats(connection: AsyncConnection) -> Executable:
    return upsert(connection, taken_seats).on_conflict_do_nothing().returning(taken_seats.c.user_id)


@cached_by_dialect
def _insert_matches(connection: AsyncConnection) -> Executable:
    # Ids must rise in the order of the rows. They do on SQLite, where asking for it would cost a statement a row.
    return insert(matches).returning(matches.c.id, sort_by_parameter_order=connection.dialect.name == "postgresql")


async def open_matches(connection: AsyncConnection, new_matches: Sequence[NewMatch], owner: str) -> list[MatchData]:
    """Store matches and take their users' seats. Refuses them all if any user has a seat in another match."""
    opened = await insert_matches(connection, new_matches, owner)
    wanted = [{"user_id": user_id, "match_id": data.id} for data in opened for user_id in user_ids_of(data.seats)]
    taken = (await connection.scalars(_take_seats(connection), sorted(wanted, key=itemgetter("user_id")))).all()
    if len(taken) < len(wanted):
        raise RefusedError(Reason.ALREADY_PLAYING)
    current = await current_users(connection, taken)
    for data in opened:
        for seat in data.seats:
            seat.player.user = current.get(seat.user_id or 0, seat.player.user)
    return opened


async def insert_match(connection: AsyncConnection, new_match: NewMatch, owner: str | None = None) -> MatchData:
    return (await insert_matches(connection, [new_match], owner))[0]


async def insert_matches(
    connection: AsyncConnection, new_matches: Sequence[NewMatch], owner: str | None
) -> list[MatchData]:
    started_at = now()
    rows: list[dict[str, Any]] = [
        {
            "game": new.game.name,
            "rules": new.game.rules,
            "seed": new.seed,
            "options": new.options,
            "origin": new.origin.value,
            "room": new.room,
            "unrated_reason": new.unrated_reason,
            "status": "running",
            "started_at": started_at,
            "inputs": [],
            "owner": owner,
        }
        for new in new_matches
    ]
    ids = sorted(await connection.scalars(_insert_matches(connection), rows))
    inserted = [
        MatchData(
            match_id,
            new.game,
            Setup(seed=new.seed, seats=len(new.seats), options=new.options),
            new.origin,
            new.seats,
            new.room,
            started_at,
            unrated_reason=new.unrated_reason,
        )
        for match_id, new in zip(ids, new_matches, strict=True)
    ]
    await connection.execute(_INSERT_SEATS, [row for data in inserted for row in _seat_rows(data)])
    return inserted


def _seat_rows(data: MatchData) -> list[dict[str, Any]]:
    return [
        {
            "match_id": data.id,
            "seat": number,
            "game": data.game.name,
            "user_id": seat.user_id,
            "house": seat.player.house,
            "bot_id": seat.bot_id,
            "bot_version": seat.player.bot and seat.player.bot.version,
            "bot_title": seat.player.bot and seat.player.bot.title,
            "remote": seat.player.remote,
            "points": seat.player.points,
        }
        for number, seat in enumerate(data.seats)
    ]
