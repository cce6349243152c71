"""Checks each bot's playing version against its test positions. What is due is read from the database."""

import asyncio

import orjson
from sqlalchemy import select, update

from backend.features.accounts.tables import users
from backend.features.bots.service import BotService
from backend.features.bots.tables import bots
from backend.features.positions.schemas import PositionCheck
from backend.features.positions.tables import kept_positions
from backend.features.workbench.one_move import ask_once
from backend.features.workbench.schemas import GamePosition, Trial
from backend.infra.background import Background
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.scheduling.usage import user_owner
from games.interface import Action

_POLL_SECONDS, _RETRY_SECONDS = 0.5, 5
_ANSWER_CHARACTERS, _DETAIL_CHARACTERS = 200, 2000
_DUE = (
    select(kept_positions)
    .select_from(kept_positions.join(bots).join(users))
    .where(kept_positions.c.checked_version < bots.c.playing_version, ~users.c.banned)
)


class PositionChecker:
    """Runs bots on their test positions, one position a turn, so that a slow bot holds nobody up for long."""

    def __init__(
        self, database: Database, bot_service: BotService, runner: RunnerClient, queues: FairQueues, tasks: Background
    ) -> None:
        self._database, self._bots, self._runner, self._background = database, bot_service, runner, tasks
        self._queue = queues.add("position", lambda: runner.total_capacity.cores)
        self._checking: dict[int, asyncio.Task[None]] = {}
        """The task of each bot that is being checked."""

    def schedule(self) -> None:
        self._background.repeat(_POLL_SECONDS, self._start_due_checks, leader_only=True)

    async def _start_due_checks(self) -> None:
        async with self._database.read() as connection:
            due = (await connection.execute(_DUE.with_only_columns(bots.c.user_id, bots.c.id).distinct())).all()
        self._checking = {bot_id: task for bot_id, task in self._checking.items() if not task.done()}
        for owner, bot_id in due:
            if bot_id not in self._checking:
                self._checking[bot_id] = self._background.spawn(self._check_bot(owner, bot_id))

    async def _check_bot(self, owner: int, bot_id: int) -> None:
        # One waits while the other runs. A quick bot would otherwise lose its place to a slow one after each move.
        await asyncio.gather(self._take_turns(owner, bot_id), self._take_turns(owner, bot_id))

    async def _take_turns(self, owner: int, bot_id: int) -> None:
        try:
            more = True
            while more:
                async with self._queue.turn(user_owner(owner)):
                    more = await self._check_next(owner, bot_id)
        except Exception as error:
            await asyncio.sleep(_RETRY_SECONDS)  # The next poll would start it again at once.
            # These need no log: the bot is gone, its language is missing, or the runner is down.
            if not isinstance(error, RefusedError | ServiceDownError):
                raise

    async def _check_next(self, owner: int, bot_id: int) -> bool:
        """Check one position against the version that plays now. Return False if none was due."""
        # The longest unchecked goes first, so that frequent saves starve no position.
        first = _DUE.where(bots.c.id == bot_id).order_by(kept_positions.c.checked_version, kept_positions.c.id).limit(1)
        async with self._database.read() as connection:
            if not (row := (await connection.execute(first)).first()):
                return False
        position = GamePosition.model_validate(row.position)
        bot = await self._bots.ready_to_play(owner, bot_id, position.game)
        check = _judge(await ask_once(self._runner, bot, position, "duel"), row.moves["right_moves"])
        still_plays = select(bots).where(bots.c.id == bot_id, bots.c.playing_version == bot.version).exists()
        unchecked = update(kept_positions).where(
            kept_positions.c.id == row.id, kept_positions.c.checked_version < bot.version, still_plays
        )
        async with self._database.write() as connection:
            await connection.execute(
                unchecked.values(
                    checked_version=bot.version,
                    last_check=check.model_dump(),
                    previous_check=kept_positions.c.last_check,
                )
            )
        return True


def _judge(trial: Trial, right_moves: list[Action]) -> PositionCheck:
    move = trial.move
    return PositionCheck(
        version=trial.version,
        verdict="fault" if move.fault else "right" if trial.action in right_moves else "wrong",
        action=trial.action,
        answer=orjson.dumps(move.answer).decode()[:_ANSWER_CHARACTERS],
        fault=move.fault,
        detail=move.detail[-_DETAIL_CHARACTERS:],
    )
