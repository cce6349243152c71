"""The server's series, each in a warm worker process that has the priority of its class."""

import asyncio
import logging
import multiprocessing
import sys
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from typing import Any

from botrunner.builds import CompileError
from botrunner.compile_queue import CompileQueue
from botrunner.errors import BadRequestError, RunnerError
from botrunner.house import check_house
from botrunner.models import House, Program, Series
from botrunner.priority import NICENESS
from botrunner.runner import Runner
from botrunner.sandbox.workspace import FOLDER_PREFIX
from botrunner.series.game_loop import Plan, SeriesBot
from botrunner.series.worker import Worker
from games.catalog import GAMES
from servicekit.temporary_folder import TemporaryFolder

_log = logging.getLogger("botrunner")
_END_SECONDS = 5
_BATCH_SECONDS = 0.025
_BATCH_GAMES = 16


class SeriesPool:
    """Limits how many series play at once, and streams their games."""

    def __init__(self, runner: Runner, compiles: CompileQueue, size: int, low_priority: bool) -> None:
        self._runner = runner
        self._compiles = compiles
        self._size = size
        self._low_priority = low_priority
        self._free = asyncio.Semaphore(size)
        self._idle: list[Worker] = []
        """The workers that have no series, longest idle first. An ordinary user can't raise one's priority again."""
        self._ending: set[asyncio.Task[None]] = set()
        # Two for each series: one waits for a game, and the other can end the worker meanwhile.
        self._threads = ThreadPoolExecutor(2 * size, "series")
        self._resources = ExitStack()
        if sys.platform == "linux":
            multiprocessing.set_forkserver_preload([Worker.__module__])
            with suppress(OSError):
                folder = self._resources.enter_context(closing(TemporaryFolder(FOLDER_PREFIX)))
                # For the fork server's socket. The folder that multiprocessing would make stays after any signal.
                multiprocessing.current_process()._config["tempdir"] = str(folder.path)  # type: ignore[attr-defined]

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
        # Held so that no file is evicted from the cache before the bots are built.
        _folders = [self._runner.folder_of(bot) for bot in series.bots if isinstance(bot, Program)]
        first, second = [await self._build(bot, series.move_ms or GAMES[series.game].bot_ms) for bot in series.bots]
        return Plan(series.game, (first, second), series.seed, series.logs, move_ms=series.move_ms)

    async def stream(self, series: Series, plan: Plan) -> AsyncGenerator[bytes]:
        """Wait for a free slot, then yield a line for each game. The series ends however this does."""
        games = range(series.start, series.stop)
        niceness = NICENESS[series.priority] if self._low_priority else 0
        await self._free.acquire()
        starting = self._in_thread(_begin, self._take_idle(niceness), niceness, plan, games)
        receiving = None
        try:
            worker, left = await asyncio.shield(starting), len(games)
            while left:
                lines = await asyncio.shield(receiving := self._in_thread(worker.receive))
                left -= len(lines)
                yield b"\n".join(lines) + b"\n"
                if left >= _BATCH_GAMES:  # Passing quick games on one by one would cost a fifth of playing them.
                    await asyncio.sleep(_BATCH_SECONDS)
        except RunnerError as error:
            _log.warning("A series ended early: %s", error)
        finally:
            # A task of its own, as this one may have been cancelled.
            ending = asyncio.create_task(self._end(starting, receiving))
            self._ending.add(ending)
            ending.add_done_callback(self._ending.discard)

    async def aclose(self) -> None:
        await asyncio.gather(*self._ending)
        await asyncio.gather(*(self._in_thread(worker.close) for worker in self._idle))
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._resources.close()

    async def _build(self, bot: Program | House, time_ms: int) -> SeriesBot:
        if isinstance(bot, House):
            return bot
        try:
            return await self._compiles.build(bot)
        except CompileError as error:
            return error.decision(time_ms)

    def _take_idle(self, niceness: int) -> Worker | None:
        worker = next((each for each in reversed(self._idle) if each.niceness == niceness), None)
        if worker:
            self._idle.remove(worker)
        return worker

    async def _end(self, starting: asyncio.Future[Worker], receiving: asyncio.Future[Any] | None) -> None:
        """End the series and keep its worker, unless that has failed or does not answer."""
        try:
            with suppress(RunnerError):
                worker = await starting
                with suppress(RunnerError, TimeoutError):
                    async with asyncio.timeout(_END_SECONDS):
                        worker.end()
                        if receiving:
                            await receiving
                        while not worker.idle:
                            await self._in_thread(worker.receive)
                if not worker.idle:
                    await self._in_thread(worker.close)
                    return
                self._idle.append(worker)
                if len(self._idle) > self._size:
                    await self._in_thread(self._idle.pop(0).close)
        finally:
            self._free.release()

    def _in_thread(self, work: Callable[..., Any], *arguments: object) -> asyncio.Future[Any]:
        return asyncio.wrap_future(self._threads.submit(work, *arguments))


def _begin(worker: Worker | None, niceness: int, plan: Plan, games: range) -> Worker:
    """Start the series on the worker, or on a new one if there is none or it has died."""
    if worker and not worker.is_alive():
        worker.close()
        worker = None
    worker = worker or _new_worker(niceness)
    try:
        worker.begin(plan)
        worker.assign(games)
    except RunnerError:
        worker.close()
        raise
    return worker


def _new_worker(niceness: int) -> Worker:
    if sys.platform == "linux":
        with suppress(RunnerError):  # The fork server needs a socket, for which the path of TMPDIR may be too long.
            return Worker("forkserver", niceness)
    return Worker("spawn", niceness)
