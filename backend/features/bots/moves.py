"""Asks the bot runner for the moves of one match's bots."""

import asyncio
import secrets
from collections.abc import Coroutine, Mapping, Sequence
from typing import Any

from backend.features.bots.service import BotService
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.live.models import MatchData, Seat
from botrunner.models import BotMove, Decision, PrintTrimmer, Priority, Program, Question
from games.interface import Action, Game

_OUTAGE_SECONDS = 10
"""How long a match waits for a runner that is down: long enough for the launcher to restart it."""
_RETRY_SECONDS = 0.25


class RunnerMoves:
    """The moves of one match's bots. It implements `live.interfaces.BotMoves`."""

    def __init__(
        self,
        runner: RunnerClient,
        game: Game[Any],
        seats: Mapping[int, Seat],
        priority: Priority,
        *,
        resumed: bool = False,
        cancellable: bool = False,
    ) -> None:
        """With `cancellable`, cancelling a wait for moves stops the bots, at the cost of a connection for each."""
        self._priority, self._cancellable = priority, cancellable
        self._runner, self._game, self._seats = runner, game, seats
        self._keys = self._new_keys()
        self._affinity = secrets.token_hex(8)
        self._program_sent: set[int] = set()
        self._trimmers = {number: PrintTrimmer() for number in self._keys}
        self._call: asyncio.Task[list[Decision]] | None = None
        """The latest call to the runner, which may go on after we stop waiting for it."""
        self.any = bool(self._keys)
        self.restarted = set(self._keys) if resumed else set()
        """The seats whose bots may have lost, through a restart of ours, what they remembered of this match."""

    async def actions(self, state: Any, step: int, seats: Sequence[int]) -> dict[int, Action | None]:
        decisions = await self._decide(state, seats)
        return {
            number: self._read(state, number, BotMove(step=step, **dict(decision)))
            for number, decision in zip(seats, decisions, strict=True)
        }

    async def release(self) -> None:
        await self._release(list(self._keys.values()), self._affinity, self._call)

    def restart(self) -> Coroutine[Any, Any, None]:
        """Change to new processes, after a question that was not waited for: no bot is asked for a step twice."""
        releasing = self._release(list(self._keys.values()), self._affinity, self._call)
        self._keys, self._affinity, self._call = self._new_keys(), secrets.token_hex(8), None
        self._program_sent.clear()
        self.restarted = set(self._keys)
        return releasing

    async def _release(self, keys: list[str], affinity: str, call: asyncio.Task[list[Decision]] | None) -> None:
        if call:  # A question that arrived after the release would start a process again.
            await asyncio.gather(call, return_exceptions=True)
            await self._runner.release(keys, affinity)

    def _new_keys(self) -> dict[int, str]:
        return {
            number: secrets.token_hex(12) for number, seat in self._seats.items() if seat.bot and self._game.house_bots
        }

    async def _decide(self, state: Any, seats: Sequence[int]) -> list[Decision]:
        clock = asyncio.get_running_loop().time
        give_up_at = None
        while True:
            try:
                questions = [self._question(state, number) for number in seats]
                self._call = asyncio.create_task(self._runner.decide(questions, self._affinity, self._cancellable))
                decisions = await (self._call if self._cancellable else asyncio.shield(self._call))
            except ServiceDownError:
                # Counted from the first failure, since a busy runner may have taken long before it.
                give_up_at = give_up_at or clock() + _OUTAGE_SECONDS
                if clock() > give_up_at:
                    raise
                self.restarted |= self._program_sent
                self._program_sent.clear()
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._program_sent.update(seats)
                return decisions

    def _question(self, state: Any, number: int) -> Question:
        bot = self._seats[number].bot
        return Question(
            key=self._keys[number],
            game=self._game.name,
            bot=None if number in self._program_sent and isinstance(bot, Program) else bot,
            state=self._game.bot_input(state, number),
            time_ms=self._game.bot_ms,
            priority=self._priority,
        )

    def _read(self, state: Any, number: int, move: BotMove) -> Action | None:
        seat, action = self._seats[number], move.judge(self._game, state, number)
        seat.fault = move.fault
        if seat.bot_id:
            seat.log.append(move)
            self._trimmers[number].add(move)
        return action


class RunnerBotProvider:
    """Gives live matches their bots, which the bot runner plays."""

    def __init__(self, bots: BotService, runner: RunnerClient) -> None:
        self._bots, self._runner = bots, runner

    async def load(self, match: MatchData) -> None:
        for seat in match.seats:
            await self._bots.load_into(seat, match.game.name)

    def moves_for(self, match: MatchData) -> RunnerMoves:
        priority: Priority = "interactive" if match.origin.policy.for_debugging else "live"
        return RunnerMoves(self._runner, match.game, dict(enumerate(match.seats)), priority, resumed=bool(match.inputs))
