"""Runs a bot once on a position from a match."""

from backend.features.bots.moves import RunnerMoves
from backend.features.bots.service import BotService
from backend.features.bots.validation import does_not_compile
from backend.features.matches.replays import states_of
from backend.features.matches.service import MatchService
from backend.features.workbench.schemas import Position, Trial
from backend.infra.clients.runner import RunnerClient
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import User
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueues
from backend.live.models import Seat
from backend.live.schemas import Player

_TRIALS_PER_CORE = 2


class TrialService:
    """Asks a user's bot for one move, on a position from a finished match."""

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

    async def run(self, caller: Caller, user: User, bot_id: int, position: Position) -> Trial:
        owner = user.id
        await self._rate_limiter.spend(Limit.TRIES_BY_USER, owner)
        latest, record = await self._bots.get(owner, bot_id), await self._matches.record(position.match, owner)
        if not latest.compiles:
            raise does_not_compile(latest.diagnostics)
        bot = await self._bots.ready_to_play(owner, bot_id, record.game)
        game, states = states_of(record)
        if position.step >= len(states) or position.seat not in game.turn(states[position.step - 1]).seats:
            raise RefusedError(Reason.NO_SUCH_POSITION)

        seat = Seat(Player(user=user, house=None, bot=None, points=None), bot.program, bot.id)
        moves = RunnerMoves(self._runner, game, {position.seat: seat}, "interactive", cancellable=True)
        state = states[position.step - 1]

        async def ask() -> None:
            try:
                await moves.actions(state, position.step, [position.seat])
            finally:
                await moves.release()

        await caller.run(self._queue, ask)
        return Trial(version=bot.version, move=seat.log[0])

    def _slots(self) -> int:
        capacity = self._runner.total_capacity
        return max(1, min(_TRIALS_PER_CORE * capacity.cores, capacity.bot_processes // 8))
