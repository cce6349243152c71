"""Plays the running duels in turns, so that a long one holds up nobody and a restart loses nothing."""

import time
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Row, and_, insert, select, update

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.bots.service import BotService
from backend.features.bots.tables import bots
from backend.features.league.retention import store_game
from backend.features.league.roster import ROSTER, seat_of
from backend.features.league.tables import duels, entries, kept_games
from backend.features.matches.retention import trim_duel_logs
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.timestamps import now
from backend.live.models import Seat
from backend.live.origins import Origin
from backend.live.schemas import Player, SeatedBot
from botrunner.models import Series, SeriesGame
from games.series import Score

LOSSES_KEPT = 10
_TURN_SECONDS = 10


class DuelPlay:
    def __init__(
        self, database: Database, bot_service: BotService, runner: RunnerClient, redaction: RedactionClient
    ) -> None:
        self._database, self._bots, self._runner, self._redaction = database, bot_service, runner, redaction

    async def advance(self) -> None:
        running = select(duels, bots.c.game, bots.c.title, bots.c.user_id, users.c.banned, *USER_COLUMNS).where(
            duels.c.status == "running"
        )
        async with self._database.read() as connection:
            longest = running.select_from(duels.join(bots).join(users)).order_by(duels.c.played_at).limit(1)
            if not (duel := (await connection.execute(longest)).first()):
                return
        try:
            await self._change(duel, played_at=now())
            await self._play(duel, await self._pair(duel))
        except ServiceDownError:
            pass  # It goes on when the runner is back.
        except RefusedError:  # One of the two bots is gone, or its owner is banned.
            await self._change(duel, status="stopped")

    async def _pair(self, duel: Row[Any]) -> list[Seat]:
        if duel.banned:
            raise RefusedError(Reason.BANNED)
        async with self._database.read() as connection:
            if not (entry := (await connection.execute(ROSTER.where(entries.c.id == duel.entry_id))).first()):
                raise RefusedError(Reason.NOT_IN_LEAGUE)
        bot = SeatedBot(title=None, version=duel.version)
        with suppress(ServiceDownError):
            bot.title = (await self._redaction.redact(duel.title)).text
        player = Player(user=user_of(duel.user_id, duel.name, duel.avatar_version), house=None, bot=bot, points=None)
        mine = Seat(player, await self._bots.program(duel.user_id, duel.bot_id, duel.version), duel.bot_id)
        return [mine, replace(await seat_of(self._bots, entry, duel.entry_version), bot_id=None)]

    async def _play(self, duel: Row[Any], pair: list[Seat]) -> None:
        start, turn_ends = len(Score.model_validate(duel.score).points), time.monotonic() + _TURN_SECONDS
        series = Series(game=duel.game, bots=[seat.bot for seat in pair], seed=duel.seed, start=start, stop=duel.games)
        async with aclosing(self._runner.series(series)) as games:
            async for played in games:
                if not await self._note(duel, played, pair) or time.monotonic() > turn_ends:
                    break

    async def _note(self, duel: Row[Any], played: SeriesGame, pair: list[Seat]) -> bool:
        """Whether to go on. Should two backends play one duel, the first to bring each game counts it."""
        still = select(duels.c.score).where(_running(duel), duels.c.entry_id.is_not(None))
        async with self._database.write() as connection:
            if not (stored := await connection.scalar(still.with_for_update(key_share=True))):
                return False
            score = Score.model_validate(stored)
            if len(score.points) != played.index:
                return False
            score.add(played.record, played.seat)
            over = len(score.points) == duel.games or bool(duel.sprt and score.sprt())
            change = {"score": score.model_dump(), "status": "finished" if over else "running"}
            await connection.execute(update(duels).where(_running(duel)).values(change))
            if score.points[-1] == 0 and score.wins[1] <= LOSSES_KEPT:
                match_id = await store_game(connection, played, pair, Origin.DUEL)
                await connection.execute(
                    insert(kept_games), {"match_id": match_id, "seat": played.seat, "duel_id": duel.id}
                )
                await trim_duel_logs(connection, duel.user_id)
        return not over

    async def _change(self, duel: Row[Any], **change: object) -> None:
        async with self._database.write() as connection:
            await connection.execute(update(duels).where(_running(duel)).values(change))


def _running(duel: Row[Any]) -> ColumnElement[bool]:
    return and_(duels.c.id == duel.id, duels.c.status == "running")
