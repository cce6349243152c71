"""Who plays whom in the league. A round is one map, from both seats."""

import logging
import secrets
from contextlib import aclosing
from typing import Any

from sqlalchemy import ColumnElement, Row, func, insert, select, update

from backend.features.bots.service import BotService
from backend.features.league import ratings as skill
from backend.features.league.retention import drop_older_games, store_game
from backend.features.league.roster import ROSTER, seat_of
from backend.features.league.tables import entries, kept_games
from backend.features.ranking.skill import after_game, columns
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.timestamps import now
from backend.live.models import Seat
from backend.live.origins import Origin
from botrunner.models import Program, Series, SeriesGame
from games.chance import MAX_SEED

log = logging.getLogger(__name__)
_CHANCE = secrets.SystemRandom()
_ACTIVE = ROSTER.where(entries.c.fault_streak < skill.BENCHING_FAULTS)
_PLACING = entries.c.bot_id.is_not(None) & (entries.c.version_games < skill.PLACING_GAMES)
_VARIETY = 4
"""How far from its own skill, at least, a bot looks for an opponent; with less it would meet only one."""


class Rounds:
    def __init__(self, database: Database, bot_service: BotService, runner: RunnerClient) -> None:
        self._database, self._bots, self._runner = database, bot_service, runner

    async def place_newcomers(self) -> None:
        await self._play_next(_PLACING)

    async def play_regular(self) -> None:
        """It runs beside the placing, so however many versions arrive, nobody is starved."""
        # House bots alone would only warm the machine.
        games_with_users = _ACTIVE.where(entries.c.bot_id.is_not(None)).with_only_columns(entries.c.game)
        await self._play_next(~_PLACING & entries.c.game.in_(games_with_users.correlate(None)))

    async def _play_next(self, among: ColumnElement[bool]) -> None:
        """Whoever has waited longest plays someone near their skill."""
        async with self._database.read() as connection:
            longest = _ACTIVE.where(among).order_by(entries.c.played_at, entries.c.id)
            if not (first := (await connection.execute(longest.limit(1))).first()):
                return
            aim = _CHANCE.gauss(first.mu, first.sigma + _VARIETY)
            others = _ACTIVE.where(entries.c.game == first.game, entries.c.id != first.id)
            nearest = others.order_by(func.abs(entries.c.mu - aim), func.random())
            second = (await connection.execute(nearest.limit(1))).one()
        async with self._database.write() as connection:
            # Before the games, so that a bot that cannot be run does not block the rest.
            await connection.execute(update(entries).where(entries.c.id == first.id), {"played_at": now()})
        rows = [first, second]
        try:
            pair = [await seat_of(self._bots, row, row.version) for row in rows]
            series = Series(game=first.game, bots=[seat.bot for seat in pair], seed=secrets.randbelow(MAX_SEED), stop=2)
            async with aclosing(self._runner.series(series)) as games:
                async for played in games:
                    await self._rate(played, rows, pair)
        except RefusedError as refusal:
            log.debug("A league round was not played: %s", refusal)

    async def _rate(self, played: SeriesGame, rows: list[Row[Any]], pair: list[Seat]) -> None:
        async with self._database.write() as connection:
            # In id order, since another round may want the same two.
            both = select(entries).where(entries.c.id.in_([row.id for row in rows])).order_by(entries.c.id)
            locked = {entry.id: entry for entry in await connection.execute(both.with_for_update(key_share=True))}
            if any(row.id not in locked or locked[row.id].version != row.version for row in rows):
                return  # One was withdrawn or saved anew meanwhile, so the game says nothing about it.
            by_seat = [locked[row.id] for row in (rows[::-1] if played.seat else rows)]
            match_id = await store_game(connection, played, pair, Origin.LEAGUE)
            skills = after_game([(entry.mu, entry.sigma) for entry in by_seat], played.record.result.places)
            for seat, entry in enumerate(by_seat):
                fault = played.record.players[seat].fault
                change = columns(*skills[seat]) | {
                    "games": entry.games + 1,
                    "version_games": entry.version_games + 1,
                    "fault_streak": entry.fault_streak + 1 if fault else 0,
                    "last_fault": fault,
                }
                this_entry = update(entries).where(entries.c.id == entry.id).returning(entries)
                rated, seated = (await connection.execute(this_entry, change)).one(), pair[seat ^ played.seat]
                if seated.user_id and isinstance(seated.bot, Program):
                    await skill.keep_rating(connection, rated, seated.user_id, seated.bot)
                await connection.execute(insert(kept_games), {"match_id": match_id, "seat": seat, "entry_id": entry.id})
            for entry in by_seat:
                await drop_older_games(connection, entry.id)
