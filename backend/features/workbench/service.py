"""Runs a bot once on a position."""

from functools import partial

from backend.features.bots.service import BotService
from backend.features.bots.validation import does_not_compile
from backend.features.matches.service import MatchService
from backend.features.workbench.one_move import ask_once, set_up
from backend.features.workbench.schemas import GamePosition, Position, Trial
from backend.infra.clients.runner import RunnerClient
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueues

_TRIALS_PER_CORE = 2


class TrialService:
    """Asks a user's bot for one move, while they wait."""

    def __init__(
        self,
        bots: BotService,
        matches: MatchService,
        runner: RunnerClient,
        queues: FairQueues,
        rate_limiter: RateLimiter,
    ) -> None:
        self._bots, self._matches, self._runner, self._rate_limiter = bots, matches, runner, rate_limiter
        self._queue = queues.add("trial", self._slots)

    async def run(self, caller: Caller, owner: int, bot_id: int, position: Position | GamePosition) -> Trial:
        await self._rate_limiter.spend(Limit.TRIES_BY_USER, owner)
        latest = await self._bots.get(owner, bot_id)
        if isinstance(position, Position):
            position = await self._in_match(position, owner)
        if not latest.compiles:
            raise does_not_compile(latest.diagnostics)
        bot = await self._bots.ready_to_play(owner, bot_id, position.game)
        set_up(position)  # Refuses without the wait in line.
        return await caller.run(self._queue, partial(ask_once, self._runner, bot, position, "interactive"))

    async def _in_match(self, position: Position, viewer: int) -> GamePosition:
        record = await self._matches.record(position.match, viewer)
        if position.step > len(record.inputs):
            raise RefusedError(Reason.NO_SUCH_POSITION)
        inputs = record.inputs[: position.step - 1]
        # Not validated, since a match of a game without bots may be longer. The caller refuses it as the wrong game.
        return GamePosition.model_construct(
            game=record.game, rules=record.rules, setup=record.setup, inputs=inputs, seat=position.seat
        )

    def _slots(self) -> int:
        capacity = self._runner.total_capacity
        return max(1, min(_TRIALS_PER_CORE * capacity.cores, capacity.bot_processes // 8))
