"""Storing the games that bots play among themselves, within bounds."""

from dataclasses import replace
from typing import cast

from sqlalchemy import delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.league.tables import kept_games
from backend.features.matches.settlement import end_match
from backend.features.matches.starting import NewMatch, insert_match
from backend.features.matches.tables import matches
from backend.infra.db.database import Database
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from botrunner.models import Fault, SeriesGame
from games.catalog import game_of

GAMES_PER_ENTRY = 30
_UNHELD = ~exists().where(kept_games.c.match_id == matches.c.id)


async def store_game(connection: AsyncConnection, played: SeriesGame, pair: list[Seat], origin: MatchOrigin) -> int:
    """Store a game as a match, and return its id. `pair` is in the order of the series.

    A seat with no `bot_id` keeps no log.
    """
    record = played.record
    seats = [
        replace(seat, fault=cast(Fault | None, player.fault), log=log if seat.bot_id else [])
        for seat, player, log in zip(pair[::-1] if played.seat else pair, record.players, played.logs, strict=True)
    ]
    row = await insert_match(
        connection, NewMatch(game_of(record), seats, origin, record.setup.options, record.setup.seed)
    )
    row.inputs = record.inputs
    await end_match(connection, row, record.result)
    return row.id


async def drop_older_games(connection: AsyncConnection, entry_id: int) -> None:
    held = kept_games.c.entry_id == entry_id
    newest_first = select(kept_games.c.match_id).where(held).order_by(kept_games.c.match_id.desc())
    if older := (await connection.scalars(newest_first.offset(GAMES_PER_ENTRY))).all():
        await connection.execute(delete(kept_games).where(held, kept_games.c.match_id.in_(older)))
        await connection.execute(delete(matches).where(matches.c.id.in_(older), _UNHELD))


async def sweep(database: Database) -> None:
    """Delete the games of entries and duels that are gone."""
    removal = delete(matches).where(matches.c.origin.in_([MatchOrigin.LEAGUE.value, MatchOrigin.DUEL.value]), _UNHELD)
    await database.write_deletion(lambda connection: connection.execute(removal))
