"""Plays league rounds as jobs. A round is one map from both seats, and its subject is the entry whose turn it is."""

import secrets
from typing import Any

from sqlalchemy import Row, Select, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.service import BotService
from backend.features.league.maps import cancelled, play_maps
from backend.features.league.placement import MAX_GAMES, MIN_GAMES, PLACED_SIGMA, Candidate, choose_opponent
from backend.features.league.ratings import BENCHING_FAULTS, keep_rating
from backend.features.league.retention import drop_older_games, store_game
from backend.features.league.roster import ROSTER, is_placing, seat_of
from backend.features.league.tables import entries, kept_games
from backend.features.ranking.skill import after_game, columns
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.scheduling import job_store
from backend.infra.scheduling.job_dispatcher import JobDispatcher, JobResult
from backend.infra.scheduling.job_store import Job
from backend.infra.scheduling.usage import user_owner
from backend.infra.timestamps import now
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from botrunner.models import Program, Series, SeriesGame
from games.chance import MAX_SEED

ROUND_JOB = "league"
_SITE = "site"
"""The owner of the house bots' rounds."""
_CANDIDATES = 60
_CHANCE = secrets.SystemRandom()
_ACTIVE = ROSTER.where(entries.c.fault_streak < BENCHING_FAULTS)
_IDLE = _ACTIVE.where(~job_store.is_queued(ROUND_JOB, entries.c.id)).order_by(entries.c.played_at, entries.c.id)
_PLACING = (
    entries.c.bot_id.is_not(None)
    & (entries.c.version_games < MAX_GAMES)
    & ((entries.c.version_games < MIN_GAMES) | (entries.c.sigma > PLACED_SIGMA))
)


class RoundJobs:
    def __init__(
        self, database: Database, bot_service: BotService, runner: RunnerClient, dispatcher: JobDispatcher
    ) -> None:
        self._database, self._bots, self._runner, self._dispatcher = database, bot_service, runner, dispatcher

    async def queue_newcomers(self) -> None:
        """Queue a round for each entry that is being placed. Each of those rounds queues the next."""
        await self._queue(_IDLE.where(_PLACING))

    async def queue_regular_round(self) -> None:
        """Queue a round for the placed entry that has waited longest."""
        # House bots alone would only warm the machine.
        games_with_users = _ACTIVE.where(entries.c.bot_id.is_not(None)).with_only_columns(entries.c.game)
        await self._queue(_IDLE.where(~_PLACING, entries.c.game.in_(games_with_users.correlate(None))).limit(1))

    async def run(self, job: Job) -> JobResult:
        if not (rows := await self._choose_pair(job.subject)):
            return cancelled(job)
        try:
            pair = [await seat_of(self._bots, row, row.version) for row in rows]
        except RefusedError:  # One has just been deleted.
            return JobResult()
        bots_in_order, seed = [seat.bot for seat in pair], secrets.randbelow(MAX_SEED)
        series = Series(game=rows[0].game, bots=bots_in_order, seed=seed, stop=2, priority=job.priority)
        played = await play_maps(self._runner, job, pair, series)

        async def store(connection: AsyncConnection) -> None:
            for game in played.games:
                await _rate(connection, game, rows, pair)
            await _enqueue(connection, _IDLE.where(_PLACING, entries.c.id == job.subject))

        return played.result(store)

    async def _queue(self, chosen: Select[Any]) -> None:
        async with self._database.read() as connection:
            if not (await connection.execute(chosen.limit(1))).first():
                return
        async with self._database.write() as connection:
            await job_store.lock_queue(connection)
            await _enqueue(connection, chosen)
        self._dispatcher.wake()

    async def _choose_pair(self, entry_id: int) -> list[Row[Any]] | None:
        """Return the entry and its opponent, who is chosen only now so that the latest ratings decide."""
        async with self._database.read() as connection:
            if not (player := (await connection.execute(_ACTIVE.where(entries.c.id == entry_id))).first()):
                return None
            others = _ACTIVE.where(entries.c.game == player.game, entries.c.id != player.id)
            nearest = others.order_by(func.abs(entries.c.mu - player.mu), func.random()).limit(_CANDIDATES)
            if not (rows := {row.id: row for row in await connection.execute(nearest)}):
                return None
        chosen = choose_opponent(_candidate(player), list(map(_candidate, rows.values())), is_placing(player), _CHANCE)
        return [player, rows[chosen.id]]


def _candidate(row: Row[Any]) -> Candidate:
    return Candidate(row.id, row.mu, row.sigma, row.seconds_per_game)


async def _enqueue(connection: AsyncConnection, chosen: Select[Any]) -> None:
    for row in (await connection.execute(chosen)).all():
        owner = user_owner(row.user_id) if row.user_id else _SITE
        await job_store.enqueue(connection, ROUND_JOB, row.id, "league", owner, units=1)
        await connection.execute(update(entries).where(entries.c.id == row.id), {"played_at": now()})


async def _rate(connection: AsyncConnection, played: SeriesGame, rows: list[Row[Any]], pair: list[Seat]) -> None:
    """Store a game and update both ratings. `rows` and `pair` are in the order of the series."""
    both = select(entries).where(entries.c.id.in_([row.id for row in rows])).order_by(entries.c.id)
    locked = {entry.id: entry for entry in await connection.execute(both.with_for_update(key_share=True))}
    if any(row.id not in locked or locked[row.id].version != row.version for row in rows):
        return  # One was withdrawn or saved anew meanwhile, so the game says nothing about it.
    by_seat = [locked[row.id] for row in (rows[::-1] if played.seat else rows)]
    match_id = await store_game(connection, played, pair, MatchOrigin.LEAGUE)
    skills = after_game([(entry.mu, entry.sigma) for entry in by_seat], played.record.result.places)
    for seat, entry in enumerate(by_seat):
        fault, seconds = played.record.players[seat].fault, played.wall_ms[seat] / 1000
        change = columns(*skills[seat]) | {
            "games": entry.games + 1,
            "version_games": entry.version_games + 1,
            "fault_streak": entry.fault_streak + 1 if fault else 0,
            "last_fault": fault,
            "seconds_per_game": (3 * (entry.seconds_per_game or seconds) + seconds) / 4,
        }
        this_entry = update(entries).where(entries.c.id == entry.id).returning(entries)
        rated, seated = (await connection.execute(this_entry, change)).one(), pair[seat ^ played.seat]
        if seated.user_id and isinstance(seated.bot, Program):
            await keep_rating(connection, rated, seated.user_id, seated.bot)
        await connection.execute(insert(kept_games), {"match_id": match_id, "seat": seat, "entry_id": entry.id})
    for entry in by_seat:
        await drop_older_games(connection, entry.id)
