"""Opens a match in the database, and starts it on this backend."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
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
        data = await open_match(self._database, self._node, new_match, before_opening)
        await self._registry.start(data)
        return data.id


@cached_by_dialect
def _take_seats(connection: AsyncConnection) -> Executable:
    return upsert(connection, taken_seats).on_conflict_do_nothing().returning(taken_seats.c.user_id)


async def open_match(
    database: Database, owner: str, new_match: NewMatch, before_opening: BeforeOpening | None = None
) -> MatchData:
    async with database.write() as connection:
        if before_opening:
            await before_opening(connection)
        if len(user_ids := user_ids_of(new_match.seats)) == 1 and new_match.origin.policy.listed:
            await require_room_for_practice(connection, user_ids[0])
        data = await insert_match(connection, new_match, owner)
        wanted = [{"user_id": user_id, "match_id": data.id} for user_id in user_ids_of(new_match.seats)]
        if len((await connection.execute(_take_seats(connection), wanted)).all()) < len(wanted):
            raise RefusedError(Reason.ALREADY_PLAYING)
        current = await current_users(connection, user_ids_of(new_match.seats))
    for seat in data.seats:
        seat.player.user = current.get(seat.user_id or 0, seat.player.user)
    return data


async def insert_match(connection: AsyncConnection, new_match: NewMatch, owner: str | None = None) -> MatchData:
    game, seated, started_at = new_match.game, new_match.seats, now()
    match = {
        "game": game.name,
        "rules": game.rules,
        "seed": new_match.seed,
        "options": new_match.options,
        "origin": new_match.origin.value,
        "room": new_match.room,
        "unrated_reason": new_match.unrated_reason,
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
            "remote": seat.player.remote,
            "points": seat.player.points,
        }
        for number, seat in enumerate(seated)
    ]
    await connection.execute(insert(seats), rows)
    setup = Setup(seed=new_match.seed, seats=len(seated), options=new_match.options)
    return MatchData(
        match_id,
        game,
        setup,
        new_match.origin,
        seated,
        new_match.room,
        started_at,
        unrated_reason=new_match.unrated_reason,
    )
