"""Plays the games of a series, one after another, in the calling thread."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import orjson

from botrunner.connection import await_replies
from botrunner.errors import JobCancelledError, RunnerError
from botrunner.job import Job
from botrunner.models import BotMove, Decision, Fault, House, PrintTrimmer, SeriesGame, judge_answer
from botrunner.process import BotProcess, Move
from games.catalog import GAMES
from games.interface import Action, Game, Json
from games.record import Record, RecordedPlayer
from games.series import seed_and_seat
from games.simulation import play_steps


class Startable(Protocol):
    """A bot that plays in a process of its own, such as a BuiltBot. It is pickled for the workers."""

    def start(self, game: Game[Any], job: Job | None = None) -> BotProcess: ...


SeriesBot = Startable | House | Decision
"""A bot in a series. A Decision is the fault that a source that does not compile gives on every move."""


@dataclass(frozen=True)
class Plan:
    """What a series plays: the game, the two bots and the seed."""

    game: str
    bots: tuple[SeriesBot, SeriesBot]
    seed: int
    logs: Literal["all", "first_bot_losses", "none"] = "all"
    """Which games come with their logs."""
    fault_logs: bool = False
    """Whether games with a fault do too."""
    move_ms: int | None = None
    """The CPU time for a move, if not the game's own."""
    params: tuple[Json | None, Json | None] = (None, None)
    """What each bot finds in its state as `params`."""

    def overrides(self, side: int) -> Json:
        """Return what the plan changes in each state of bot 0 or 1."""
        return {key: value for key, value in (("time_ms", self.move_ms), ("params", self.params[side])) if value}


class _Side:
    """One of the two bots, with its process and its part in the current game."""

    def __init__(self, name: str, bot: SeriesBot, overrides: Json) -> None:
        self.bot = bot
        self.built = None if isinstance(bot, House | Decision) else bot
        self.overrides = overrides
        self.name = name
        self.process: BotProcess | None = None
        self.moves: list[tuple[int, Move]] = []
        """Each with its step."""
        self.fault: Fault | None = None
        self.held_ms = 0.0

    def log(self) -> list[BotMove]:
        if isinstance(self.bot, House):
            return []
        log, trimmer = [BotMove(step=step, **move.fields()) for step, move in self.moves], PrintTrimmer()
        for move in log:
            if move.prints:
                trimmer.add(move)
        return log

    def end_process(self) -> None:
        process, self.process = self.process, None
        if process:
            self.held_ms += process.take_held_ms()
            process.close()


class GameLoop:
    """Plays games of one plan, keeping each bot's process between them where it can."""

    def __init__(self, plan: Plan, job: Job | None = None) -> None:
        self._plan = plan
        self._job = job or Job()
        self._game = GAMES[plan.game]
        self._move_ms = plan.move_ms or self._game.bot_ms
        self._sides = _Side("A", plan.bots[0], plan.overrides(0)), _Side("B", plan.bots[1], plan.overrides(1))
        self._seated = self._sides

    def play(self, index: int) -> SeriesGame:
        """Play the game with this index. Raises RunnerError."""
        seed, first_seat = seed_and_seat(self._plan.seed, index)
        seated = self._seated = self._sides[first_seat], self._sides[1 - first_seat]
        for side in seated:
            side.moves, side.fault, side.held_ms = [], None, 0.0
        players = [RecordedPlayer(name=side.name) for side in seated]
        record = play_steps(self._game, seed, players, self._step, self._options(seed))
        for side, player in zip(seated, record.players, strict=True):
            if side.fault:
                player.fault = side.fault
            if side.process:
                side.held_ms += side.process.take_held_ms()
                if not side.process.reload():
                    side.end_process()
        logs = [side.log() for side in seated] if self._wants_logs(record, first_seat) else [[], []]
        wall_ms = round(seated[0].held_ms, 3), round(seated[1].held_ms, 3)
        return SeriesGame(index=index, seat=first_seat, record=record, logs=logs, wall_ms=wall_ms)

    def close(self) -> None:
        for side in self._sides:
            side.end_process()

    def _options(self, seed: int) -> Json:
        return self._game.series_options(seed)

    def _wants_logs(self, record: Record, first_seat: int) -> bool:
        plan, places = self._plan, record.result.places
        return (
            plan.logs == "all"
            or (plan.logs == "first_bot_losses" and places[first_seat] > places[1 - first_seat])
            or (plan.fault_logs and any(player.fault for player in record.players))
        )

    def _step(self, state: Any, seats: Sequence[int], step: int) -> list[Action | None]:
        """Return each seat's action. Uploaded bots move at the same time, which halves the context switches."""
        if self._job.cancelled.is_set():
            raise JobCancelledError
        game, seated = self._game, self._seated
        for seat in seats:  # First, so that no bot runs unchecked while another starts.
            if not (side := seated[seat]).moves and side.built:
                side.process = side.process or side.built.start(game, self._job)
                side.process.set_constants(game.bot_input(state, seat), game.constant_inputs)
        moving = []
        for seat in seats:
            if process := (side := seated[seat]).process:
                bot_input = game.bot_input(state, seat)
                if side.overrides:
                    bot_input |= side.overrides
                process.begin_move(process.encode(bot_input), self._move_ms)
                moving.append(process.connection)
        if moving:
            os.sched_yield()  # Quick bots then reply before we wait, and so need not wake us.
            await_replies(moving)

        actions: list[Action | None] = [None, None]
        for seat in seats:
            side = seated[seat]
            move = side.process.end_move() if side.process else self._move_here(side, game.bot_input(state, seat))
            actions[seat] = judge_answer(move, game, state, seat)
            side.moves.append((step, move))
            if move.fault:
                side.fault = move.fault
                side.end_process()
        return actions

    def _move_here(self, side: _Side, state: Json) -> Move:
        """Return the move of a bot that has no process: a house bot's, or the fault of one that is out."""
        if not isinstance(side.bot, House):
            return Move(**vars(side.bot)) if isinstance(side.bot, Decision) else side.moves[-1][1]
        began = time.thread_time()
        try:
            # Through JSON, so that it is given just what it would be in a live match.
            answer = self._game.house_bots[side.bot.name](orjson.loads(orjson.dumps(state)))
        except Exception as error:
            raise RunnerError(f"The house bot {side.bot.name} failed: {error!r}") from error
        cpu_ms = (time.thread_time() - began) * 1000
        side.held_ms += cpu_ms
        return Move(answer, cpu_ms=cpu_ms)
