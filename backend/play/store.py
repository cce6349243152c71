"""A running match's row: opening it, saving its inputs, and finding it again after a restart."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.database import Database, now
from backend.play.seat import Seat
from backend.records.archive import summaries
from backend.records.models import Origin
from backend.records.tables import matches, seats
from games.catalog import GAMES
from games.chance import MAX_SEED
from games.interface import Action, Game
from games.record import Setup


@dataclass(slots=True)
class MatchRow:
    id: int
    game: Game[Any]
    setup: Setup
    origin: Origin
    seats: list[Seat]
    inputs: list[list[Action | None]] = field(default_factory=list)
    saved_steps: int = 0

    @property
    def rated(self) -> bool:
        return self.origin == "queue"


async def open_match(database: Database, game: Game[Any], seated: list[Seat], origin: Origin) -> MatchRow:
    setup = Setup(seed=secrets.randbelow(MAX_SEED), seats=len(seated))
    async with database.write() as connection:
        return await insert_match(connection, game, setup, seated, origin)


async def insert_match(
    connection: AsyncConnection, game: Game[Any], setup: Setup, seated: list[Seat], origin: Origin
) -> MatchRow:
    match = {
        "game": game.name,
        "rules": game.rules,
        "seed": setup.seed,
        "options": setup.options,
        "origin": origin,
        "status": "running",
        "started_at": now(),
        "inputs": [],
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
    return MatchRow(match_id, game, setup, origin, seated)


_SAVE = update(matches).where(matches.c.id == bindparam("match"), matches.c.status == "running")


async def save_inputs(database: Database, rows: Sequence[MatchRow]) -> None:
    if changed := [(row, row.inputs.copy()) for row in rows if len(row.inputs) > row.saved_steps]:
        async with database.write() as connection:
            await connection.execute(_SAVE, [{"match": row.id, "inputs": inputs} for row, inputs in changed])
        for row, inputs in changed:
            row.saved_steps = len(inputs)


async def running_matches(database: Database) -> list[MatchRow]:
    """Their seats name their bots, but do not hold them yet."""
    found = []
    async with database.read() as connection:
        for match in (await connection.execute(select(matches).where(matches.c.status == "running"))).all():
            (summary,) = await summaries(connection, [match.id])
            bot_ids = select(seats.c.bot_id).where(seats.c.match_id == match.id).order_by(seats.c.seat)
            pairs = zip(summary.players, await connection.scalars(bot_ids), strict=True)
            seated = [Seat(player, bot_id=bot_id) for player, bot_id in pairs]
            setup = Setup(seed=match.seed, seats=len(seated), options=match.options)
            found.append(
                MatchRow(match.id, GAMES[match.game], setup, match.origin, seated, match.inputs, len(match.inputs))
            )
    return found
