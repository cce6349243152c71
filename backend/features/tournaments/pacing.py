"""Gives the games of slow bots places of their own on the job queue, so that no other game waits behind them.

The caller has locked the tournament.
"""

from collections.abc import Sequence

from sqlalchemy import update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.queueing import separate_slow_pairings
from backend.features.tournaments.reading import EntryRow
from backend.features.tournaments.tables import Slowness, entries
from botrunner.models import SeriesGame

SLOW_GAME_MS = 2000
"""A bot is slow once it has held the turn for this long in one game."""


async def note_slow_bots(
    connection: AsyncConnection, tournament: TournamentRow, sides: Sequence[EntryRow | None], games: list[SeriesGame]
) -> None:
    """Mark the sides that were slow in these games, which must still have their logs. One that computes stays so."""
    for side, entry in enumerate(sides):
        if entry and entry.slowness != Slowness.COMPUTES:
            seen = {_slowness(game, side ^ game.seat) for game in games}
            slowness = next((each for each in (Slowness.COMPUTES, Slowness.SLEEPS) if each in seen), entry.slowness)
            if slowness != entry.slowness:
                await connection.execute(update(entries).where(entries.c.id == entry.id).values(slowness=slowness))
                await separate_slow_pairings(connection, tournament)


def _slowness(game: SeriesGame, seat: int) -> Slowness | None:
    held_ms, log = game.wall_ms[seat], game.logs[seat]
    if held_ms < SLOW_GAME_MS:
        return None
    # A house bot has no log, and never sleeps.
    return Slowness.SLEEPS if log and 2 * sum(move.cpu_ms for move in log) < held_ms else Slowness.COMPUTES
