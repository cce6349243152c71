"""The seats of live matches, each with its bot and its warm process."""

import asyncio
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import orjson

from botrunner.builds import CompileError
from botrunner.compile_queue import CompileQueue
from botrunner.errors import BadRequestError, RunnerError, UnknownSeatError
from botrunner.house import HousePool, check_house
from botrunner.models import Decision, House, Program, Question
from botrunner.process import BotProcess
from botrunner.runner import Runner
from games.catalog import GAMES
from games.interface import Game


@dataclass
class _Seat:
    """One bot's place in a live match."""

    bot: Program | House | None = None
    """The seated bot, or None once its process has ended."""
    process: BotProcess | None = None
    last: tuple[bytes, Decision] | None = None
    """The latest state and what was decided, for a caller that lost the reply."""
    used: float = field(default_factory=time.monotonic)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def cached_decision(self, state: bytes) -> Decision | None:
        return self.last[1] if self.last and self.last[0] == state else None


class SeatRegistry:
    """The seats of live matches, by key."""

    def __init__(self, runner: Runner, max_processes: int) -> None:
        self._runner = runner
        self._max_processes = max_processes
        self._processes = 0
        self._seats: dict[str, _Seat] = {}
        self._house = HousePool()
        # A queue of its own, so that a match never waits behind people saving their bots.
        self._compiles = CompileQueue(runner)
        self._threads = ThreadPoolExecutor(max_processes, "seat")

    async def decide(self, questions: list[Question]) -> list[Decision]:
        """Answer all questions at once. If one is invalid, no bot moves."""
        states = [self._check(question) for question in questions]
        seats = [self._seats.setdefault(question.key, _Seat()) for question in questions]
        return await asyncio.gather(*map(self._decide, seats, questions, states))

    async def release(self, keys: Iterable[str]) -> None:
        for seat in [self._seats.pop(key) for key in set(keys) & self._seats.keys()]:
            async with seat.lock:
                await self._end_process(seat)

    async def reap(self, idle_seconds: float) -> None:
        """Release idle seats, until cancelled."""
        while True:
            await asyncio.sleep(idle_seconds / 4)
            stale = time.monotonic() - idle_seconds
            await self.release(key for key, seat in self._seats.items() if seat.used < stale and not seat.lock.locked())

    async def aclose(self) -> None:
        """Release the seats. A process that is in mid-move is left for the runner to kill."""
        await self.release(key for key, seat in self._seats.items() if not seat.lock.locked())
        self._compiles.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._house.close()

    def _check(self, question: Question) -> bytes:
        if question.game not in GAMES:
            raise BadRequestError(f"There is no game called {question.game[:40]!r}.")
        try:
            state = orjson.dumps(question.state)
        except TypeError as error:
            raise BadRequestError(f"The state can't be sent to a bot: {error}") from error
        if isinstance(question.bot, Program):
            self._runner.check(question.bot)
        elif isinstance(question.bot, House):
            check_house(question.bot)
        elif (seat := self._seats.get(question.key)) is None or not (seat.bot or seat.cached_decision(state)):
            raise UnknownSeatError(question.key)
        return state

    async def _decide(self, seat: _Seat, question: Question, state: bytes) -> Decision:
        async with seat.lock:
            if self._seats.get(question.key) is not seat:
                raise UnknownSeatError(question.key)
            if question.bot and seat.bot and question.bot != seat.bot:
                await self._end_process(seat)
                seat.last = None
            try:
                decision = seat.cached_decision(state) or await self._move(seat, question, state)
            except RunnerError:
                await self._end_process(seat)
                raise
            finally:
                seat.used = time.monotonic()
            seat.last = state, decision
            if decision.fault:
                await self._end_process(seat)
            return decision

    async def _move(self, seat: _Seat, question: Question, state: bytes) -> Decision:
        bot = seat.bot = seat.bot or question.bot
        if bot is None:
            raise UnknownSeatError(question.key)
        if isinstance(bot, House):
            return await self._house.decide(bot, question.state, question.time_ms)
        if seat.process is None:
            try:
                seat.process = await self._start(bot, GAMES[question.game])
            except CompileError as error:
                return error.decision(question.time_ms)
        return await asyncio.wrap_future(self._threads.submit(seat.process.move, state, question.time_ms))

    async def _start(self, program: Program, game: Game[Any]) -> BotProcess:
        if self._processes >= self._max_processes:
            raise RunnerError(f"The runner is full, with {self._max_processes} bots playing.")
        self._processes += 1
        try:
            bot = await self._compiles.build(program)
            return await asyncio.wrap_future(self._threads.submit(bot.start, game))
        except BaseException:
            self._processes -= 1
            raise

    async def _end_process(self, seat: _Seat) -> None:
        process, seat.process, seat.bot = seat.process, None, None
        if process:
            try:
                await asyncio.wrap_future(self._threads.submit(process.close))
            finally:
                self._processes -= 1
