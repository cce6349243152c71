"""The server's series: a few at a time, each in a worker that by default has the lowest priority."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.compile_queue import CompileQueue
from botrunner.errors import BadRequestError, RunnerError
from botrunner.house import check_house
from botrunner.models import House, Program, Series
from botrunner.runner import Runner
from botrunner.series.game_loop import Plan, SeriesBot
from botrunner.series.worker import Worker
from games.catalog import GAMES

_log = logging.getLogger("botrunner")


class SeriesPool:
    """Limits how many series play at once, and streams their games."""

    def __init__(self, runner: Runner, compiles: CompileQueue, low_priority: bool) -> None:
        self._low_priority = low_priority
        self._runner = runner
        self._compiles = compiles
        self._free = asyncio.Semaphore(limits.spare_cores())
        self._ending: set[asyncio.Task[None]] = set()
        # Two for each series: one waits for a game, and the other can end the worker meanwhile.
        self._threads = ThreadPoolExecutor(2 * limits.spare_cores(), "series")

    async def plan(self, series: Series) -> Plan:
        """Validate the series and compile its bots. Raises BadRequestError or RunnerError."""
        if series.game not in GAMES or GAMES[series.game].seats != len(series.bots):
            raise BadRequestError(f"There is no game for two called {series.game[:40]!r}.")
        if series.start > series.stop:
            raise BadRequestError("The series stops before it starts.")
        for bot in series.bots:
            if isinstance(bot, Program):
                self._runner.check(bot)
            elif bot.game != series.game:
                raise BadRequestError(f"A house bot for {bot.game[:40]!r} can't play {series.game}.")
            else:
                check_house(bot)
        first, second = [await self._build(bot, GAMES[series.game].bot_ms) for bot in series.bots]
        return Plan(series.game, (first, second), series.seed, background=self._low_priority)

    async def stream(self, plan: Plan, games: range) -> AsyncGenerator[bytes]:
        """Wait for a free slot, then yield a line for each game. The worker ends however this does."""
        await self._free.acquire()
        starting = asyncio.wrap_future(self._threads.submit(Worker))
        try:
            worker = await asyncio.shield(starting)
            await asyncio.wrap_future(self._threads.submit(worker.begin, plan))
            worker.assign(games)
            left = len(games)
            while left:
                lines = await asyncio.wrap_future(self._threads.submit(worker.receive))
                left -= len(lines)
                yield b"\n".join(lines) + b"\n"
        except RunnerError as error:
            _log.warning("A series ended early: %s", error)
        finally:
            # A task of its own, as this one may have been cancelled.
            ending = asyncio.create_task(self._end(starting))
            self._ending.add(ending)
            ending.add_done_callback(self._ending.discard)

    async def aclose(self) -> None:
        await asyncio.gather(*self._ending)
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _build(self, bot: Program | House, time_ms: int) -> SeriesBot:
        if isinstance(bot, House):
            return bot
        try:
            return await self._compiles.build(bot)
        except CompileError as error:
            return error.decision(time_ms)

    async def _end(self, starting: asyncio.Future[Worker]) -> None:
        try:
            await asyncio.wait([starting])
            if not starting.exception():
                await asyncio.wrap_future(self._threads.submit(starting.result().close))
        finally:
            self._free.release()
