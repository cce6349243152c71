"""Plays the games of a series, one after another, in the calling thread."""

from dataclasses import dataclass
from typing import Any

import orjson

from botrunner.errors import RunnerError
from botrunner.models import BotMove, Decision, House, PrintTrimmer, SeriesGame
from botrunner.priority import lower_session
from botrunner.process import BotProcess
from botrunner.runner import BuiltBot
from games.catalog import GAMES
from games.interface import Action, Json
from games.record import RecordedPlayer
from games.series import seed_and_seat
from games.simulation import play_out

SeriesBot = BuiltBot | House | Decision
"""A bot in a series. A Decision is the fault that a source that does not compile gives on every move."""


@dataclass(frozen=True)
class Plan:
    """What a series plays: the game, the two bots and the seed."""

    game: str
    bots: tuple[SeriesBot, SeriesBot]
    seed: int
    background: bool = False
    """Whether it runs at the lowest CPU priority."""


class GameLoop:
    """Plays games of one plan, keeping each bot's process between them where it can."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._game = GAMES[plan.game]
        self._processes: dict[int, BotProcess] = {}

    def play(self, index: int) -> SeriesGame:
        """Play the game with this index. Raises RunnerError."""
        seed, first_seat = seed_and_seat(self._plan.seed, index)
        sides = (first_seat, 1 - first_seat)
        players = [RecordedPlayer(name="AB"[side]) for side in sides]
        logs: list[list[BotMove]] = [[], []]
        trimmers = PrintTrimmer(), PrintTrimmer()

        def act(state: Any, seat: int, step: int) -> Action | None:
            move = BotMove(step=step, **vars(self._decide(sides[seat], self._game.bot_input(state, seat))))
            action = move.judge(self._game, state, seat)
            if move.fault:
                players[seat].fault = move.fault
                self._end_process(sides[seat])
            if not isinstance(self._plan.bots[sides[seat]], House):
                logs[seat].append(move)
                trimmers[seat].add(move)
            return action

        record = play_out(self._game, seed, players, act, self._options(seed))
        for side in sides:
            if side in self._processes and not self._processes[side].reload():
                self._end_process(side)
        return SeriesGame(index=index, seat=first_seat, record=record, logs=logs)

    def close(self) -> None:
        for side in list(self._processes):
            self._end_process(side)

    def _options(self, seed: int) -> Json:
        return self._game.series_options(seed)

    def _decide(self, side: int, state: Json) -> Decision:
        bot = self._plan.bots[side]
        if isinstance(bot, BuiltBot):
            if side not in self._processes:
                self._processes[side] = bot.start(self._game, wait_if_starved=True)
                if self._plan.background:
                    lower_session(self._processes[side].pid)
            return self._processes[side].move(orjson.dumps(state), self._game.bot_ms)
        if isinstance(bot, Decision):
            return bot
        try:
            # Through JSON, so that it is given just what it would be in a live match.
            return Decision(answer=self._game.house_bots[bot.name](orjson.loads(orjson.dumps(state))))
        except Exception as error:
            raise RunnerError(f"The house bot {bot.name} failed: {error!r}") from error

    def _end_process(self, side: int) -> None:
        if process := self._processes.pop(side, None):
            process.close()
