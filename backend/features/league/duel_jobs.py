"""Plays duels as jobs. Their maps are played side by side, and counted in order."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.bots.service import BotService
from backend.features.bots.tables import bots
from backend.features.league.maps import cancelled, play_maps
from backend.features.league.retention import store_game
from backend.features.league.roster import ROSTER, seat_of
from backend.features.league.tables import duels, entries, kept_games
from backend.features.matches.retention import trim_duel_logs
from backend.features.matches.tables import matches
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.identity import user_of
from backend.infra.scheduling import job_store
from backend.infra.scheduling.job_dispatcher import JobResult
from backend.infra.scheduling.job_store import Job
from backend.infra.timestamps import now
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from backend.live.schemas import Player, SeatedBot
from botrunner.models import Series, SeriesGame
from games.series import Score, lost_by_fault, points_of

DUEL_JOB = "duel"
LOSSES_KEPT = 10
_DUELS = select(duels, bots.c.game, bots.c.title, bots.c.user_id, users.c.banned, *USER_COLUMNS).select_from(
    duels.join(bots).join(users)
)


class _Uncounted(NamedTuple):
    """A played game that waits in `duels.uncounted`, by its index, for the games before it."""

    points: float
    by_fault: bool
    match_id: int | None


class DuelJobs:
    def __init__(
        self, database: Database, bot_service: BotService, runner: RunnerClient, redaction: RedactionClient
    ) -> None:
        self._database, self._bots, self._runner, self._redaction = database, bot_service, runner, redaction

    async def run(self, job: Job) -> JobResult:
        async with self._database.read() as connection:
            if not (duel := (await connection.execute(_DUELS.where(_running(job.subject)))).first()):
                return cancelled(job)
            opponent = (await connection.execute(ROSTER.where(entries.c.id == duel.entry_id))).first()
            losses_kept = await _count_losses(connection, duel.id)
        if not (pair := await self._pair(duel, opponent)):
            return JobResult(len(job.units), store=partial(end_duel, duel_id=duel.id, status="stopped"))
        series = Series(
            game=duel.game,
            bots=[seat.bot for seat in pair],
            seed=duel.seed,
            start=2 * job.units.start,
            stop=min(2 * job.units.stop, duel.games),
            priority=job.priority,
            logs="first_bot_losses",
        )
        played = await play_maps(self._runner, job, pair, series)
        if losses_kept < LOSSES_KEPT and any(points_of(game.record, game.seat) == 0 for game in played.games):
            with suppress(ServiceDownError):  # The stored games then show no title.
                title = await self._redaction.mask_label(duel.title)
                pair[0].player.bot = SeatedBot(id=duel.bot_id, title=title, version=duel.version)
        return played.result(partial(_store, duel_id=duel.id, games=played.games, pair=pair))

    async def _pair(self, duel: Row[Any], opponent: Row[Any] | None) -> list[Seat] | None:
        """Return the two seats, or None if a bot is gone or its owner is banned."""
        if duel.banned or not opponent:
            return None
        user = user_of(duel.user_id, duel.name, duel.avatar_version)
        bot = SeatedBot(id=duel.bot_id, title=None, version=duel.version)
        try:
            program = await self._bots.program(duel.user_id, duel.bot_id, duel.version)
            theirs = await seat_of(self._bots, opponent, duel.entry_version)
        except RefusedError:
            return None
        mine = Seat(Player(user=user, house=None, bot=bot, points=None), program, duel.bot_id)
        return [mine, replace(theirs, bot_id=None)]


async def end_duel(connection: AsyncConnection, duel_id: int, status: Literal["finished", "stopped"]) -> None:
    """End a running duel, and drop its jobs and the games that were not counted. The queue must be locked."""
    await job_store.cancel(connection, DUEL_JOB, duel_id)
    uncounted = await connection.scalar(select(duels.c.uncounted).where(_running(duel_id))) or {}
    if dropped := [match_id for _, _, match_id in uncounted.values() if match_id]:
        await connection.execute(delete(matches).where(matches.c.id.in_(dropped)))
    await connection.execute(update(duels).where(_running(duel_id)).values(status=status, uncounted={}))


async def _store(connection: AsyncConnection, duel_id: int, games: list[SeriesGame], pair: list[Seat]) -> None:
    found = select(duels).where(_running(duel_id), duels.c.entry_id.is_not(None)).with_for_update(key_share=True)
    if not (duel := (await connection.execute(found)).first()):
        await end_duel(connection, duel_id, "stopped")
        return
    score = Score.model_validate(duel.score)
    uncounted = {int(index): _Uncounted(*game) for index, game in duel.uncounted.items()}
    # A duel from before the job queue may have counted the first game of this map already.
    new = [game for game in games if game.index >= len(score.points)]
    kept = await _keep_losses(connection, duel_id, new, pair)
    for game in new:
        by_fault = lost_by_fault(game.record)
        uncounted[game.index] = _Uncounted(points_of(game.record, game.seat), by_fault, kept.get(game.index))

    over = False
    while not over and (game_in_turn := uncounted.pop(len(score.points), None)):
        score.add_points(game_in_turn.points, game_in_turn.by_fault)
        over = len(score.points) == duel.games or bool(duel.sprt and score.sprt())
    waiting = {str(index): list(game) for index, game in uncounted.items()}
    change = {"score": score.model_dump(), "uncounted": waiting, "played_at": now()}
    await connection.execute(update(duels).where(duels.c.id == duel_id), change)
    if over:
        await end_duel(connection, duel_id, "finished")


async def _keep_losses(
    connection: AsyncConnection, duel_id: int, games: list[SeriesGame], pair: list[Seat]
) -> dict[int, int]:
    """Store lost games until the duel has its share of them. Return their match ids, by index."""
    kept: dict[int, int] = {}
    if losses := [game for game in games if points_of(game.record, game.seat) == 0]:
        for game in losses[: max(0, LOSSES_KEPT - await _count_losses(connection, duel_id))]:
            kept[game.index] = match_id = await store_game(connection, game, pair, MatchOrigin.DUEL)
            await connection.execute(insert(kept_games), {"match_id": match_id, "seat": game.seat, "duel_id": duel_id})
    if kept and pair[0].user_id:
        await trim_duel_logs(connection, pair[0].user_id)
    return kept


async def _count_losses(connection: AsyncConnection, duel_id: int) -> int:
    return (await connection.execute(select(func.count()).where(kept_games.c.duel_id == duel_id))).scalar_one()


def _running(duel_id: int) -> ColumnElement[bool]:
    return (duels.c.id == duel_id) & (duels.c.status == "running")
