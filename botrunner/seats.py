"""The seats of live matches, each with its bot and its warm process."""

import asyncio
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import TypeVar

import orjson

from botrunner.builds import CompileError
from botrunner.compile_queue import CompileQueue
from botrunner.errors import BadRequestError, RunnerError, UnknownSeatError
from botrunner.house import HousePool, check_house
from botrunner.job import Job
from botrunner.models import Decision, House, Program, Question
from botrunner.priority import NICENESS
from botrunner.process import BotProcess
from botrunner.runner import Runner
from botrunner.slots import Slots
from games.catalog import GAMES

_Result = TypeVar("_Result")


@dataclass
class _Seat:
    """One bot's place in a live match."""

    bot: Program | House | None = None
    """The seated bot, or None once its process has ended."""
    has_slot: bool = False
    process: BotProcess | None = None
    job: Job = field(default_factory=Job)
    last: tuple[bytes, Decision] | None = None
    """The latest state and what was decided, for a caller that lost the reply."""
    used: float = field(default_factory=time.monotonic)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    calls: set[asyncio.Task[list[Decision]]] = field(default_factory=set)
    """The calls that hold or await the lock."""

    def cached_decision(self, state: bytes) -> Decision | None:
        return self.last[1] if self.last and self.last[0] == state else None


class SeatRegistry:
    """The seats of live matches, by key."""

    def __init__(self, runner: Runner, compiles: CompileQueue, max_processes: int) -> None:
        self._runner = runner
        self._compiles = compiles
        self._slots = Slots(max_processes)
        self._seats: dict[str, _Seat] = {}
        self._house = HousePool()
        self._threads = ThreadPoolExecutor(max(max_processes, 2), "seat")

    async def decide(self, questions: list[Question]) -> list[Decision]:
        """Answer all questions at once. If one is invalid, no bot moves. Cancelling ends the bots that are moving."""
        if len({question.key for question in questions}) < len(questions):
            raise BadRequestError("Two questions name the same seat.")
        states = [self._check(question) for question in questions]
        # Held so that no file is evicted from the cache while a seat waits for its process.
        _folders = [self._runner.folder_of(each.bot) for each in questions if isinstance(each.bot, Program)]
        seats = [self._seats.setdefault(question.key, _Seat()) for question in questions]
        call = asyncio.create_task(self._decide_all(list(zip(seats, questions, states, strict=True))))
        for seat in seats:
            seat.calls.add(call)
            call.add_done_callback(seat.calls.discard)
        try:
            return await call
        except asyncio.CancelledError:
            for seat, question in zip(seats, questions, strict=True):
                if self._seats.get(question.key) is not seat:
                    raise UnknownSeatError(question.key) from None
            raise

    async def release(self, keys: Iterable[str]) -> None:
        """End these seats' processes, also in mid-move."""
        seats = [self._seats.pop(key) for key in set(keys) & self._seats.keys()]
        for call in {call for seat in seats for call in seat.calls}:
            call.cancel()
        for seat in seats:
            async with seat.lock:
                await self._vacate(seat)

    async def reap(self, idle_seconds: float) -> None:
        """Release idle seats, until cancelled."""
        while True:
            await asyncio.sleep(idle_seconds / 4)
            stale = time.monotonic() - idle_seconds
            await self.release(key for key, seat in self._seats.items() if seat.used < stale and not seat.calls)

    async def aclose(self) -> None:
        await self.release(self._seats)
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

    async def _decide_all(self, turns: list[tuple[_Seat, Question, bytes]]) -> list[Decision]:
        async with AsyncExitStack() as locks:
            for seat, question, _ in sorted(turns, key=lambda turn: turn[1].key):
                await locks.enter_async_context(seat.lock)
                if question.bot and seat.bot and question.bot != seat.bot:
                    await self._vacate(seat)
                    seat.last = None
            starting = [
                seat
                for seat, question, state in turns
                if isinstance(question.bot, Program) and not seat.has_slot and not seat.cached_decision(state)
            ]
            if starting:
                await self._slots.acquire(len(starting), any(turn[1].priority == "live" for turn in turns))
            for seat in starting:
                seat.has_slot = True
            # Every move is awaited, even after a failure, so that none goes on without its seat's lock.
            outcomes = await asyncio.gather(*(self._decide(*turn) for turn in turns), return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome
        return [outcome for outcome in outcomes if isinstance(outcome, Decision)]

    async def _decide(self, seat: _Seat, question: Question, state: bytes) -> Decision:
        try:
            decision = seat.cached_decision(state) or await self._move(seat, question, state)
        except (RunnerError, asyncio.CancelledError):
            await self._vacate(seat)
            raise
        finally:
            seat.used = time.monotonic()
        seat.last = state, decision
        if decision.fault:
            await self._vacate(seat)
        return decision

    async def _move(self, seat: _Seat, question: Question, state: bytes) -> Decision:
        bot = seat.bot = seat.bot or question.bot
        if bot is None:
            raise UnknownSeatError(question.key)
        if isinstance(bot, House):
            return await self._house.decide(bot, question)
        if seat.process is None:
            try:
                built = await self._compiles.build(bot, live=question.priority == "live")
            except CompileError as error:
                return error.decision(question.time_ms)
            seat.job = Job(NICENESS[question.priority])

        def move() -> Decision:
            seat.process = seat.process or built.start(GAMES[question.game], seat.job)
            return seat.process.move(state, question.time_ms)

        return await self._in_thread(move, seat.job)

    async def _vacate(self, seat: _Seat) -> None:
        """End the seat's process, and give up its slot."""
        process, seat.process, seat.bot = seat.process, None, None
        try:
            if process:
                await self._in_thread(process.close, seat.job)
        finally:
            self._slots.release(int(seat.has_slot))
            seat.has_slot = False

    async def _in_thread(self, work: Callable[[], _Result], job: Job) -> _Result:
        """Run `work`. If cancelled, cancel the job and still wait, since only one thread may use a process."""
        result = asyncio.wrap_future(self._threads.submit(work))
        cancellation = None
        while not result.done():
            try:
                await asyncio.wait([result])
            except asyncio.CancelledError as error:
                cancellation = error
                job.cancelled.set()
        if cancellation:
            raise cancellation from result.exception()
        return result.result()
