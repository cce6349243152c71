"""The queues of sources that are waiting to be compiled."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from botrunner.job import Job
from botrunner.languages import LANGUAGES
from botrunner.models import Program
from botrunner.priority import COMPILE_NICENESS, NICENESS
from botrunner.runner import BuiltBot, Runner


class _Compilation:
    """A queued or running compilation, shared by all who wait for that source."""

    def __init__(self, threads: ThreadPoolExecutor, runner: Runner, program: Program, job: Job) -> None:
        self.job = job
        self.future = threads.submit(runner.build, program, job)
        self.result = asyncio.wrap_future(self.future)
        self.waiters = 0


class CompileQueue:
    """Three queues, so that neither a quick check nor a live match waits behind the slow compilations of others."""

    def __init__(self, runner: Runner, cores: int) -> None:
        self._runner = runner
        self._threads = {
            "quick": ThreadPoolExecutor(2 * cores, "check"),
            "live": ThreadPoolExecutor(cores, "compile-live"),
            "slow": ThreadPoolExecutor(cores, "compile"),
        }
        self._in_flight: dict[tuple[str, str], _Compilation] = {}
        """By queue and the program's fingerprint."""

    async def build(self, program: Program, live: bool = False) -> BuiltBot:
        """Compile the program, unless it is cached. Once all who wait for it are cancelled, the compilation stops."""
        _folder = self._runner.folder_of(program)  # Held so that no file is evicted while it waits.
        if bot := self._runner.cached(program):
            return bot
        queue = self._queue_for(program, live)
        key = queue, program.fingerprint()
        if key not in self._in_flight:
            job = Job(COMPILE_NICENESS if queue == "slow" else NICENESS["live"])
            self._in_flight[key] = _Compilation(self._threads[queue], self._runner, program, job)
        compilation = self._in_flight[key]
        compilation.waiters += 1
        try:
            return await asyncio.shield(compilation.result)
        finally:
            compilation.waiters -= 1
            if not compilation.waiters:
                del self._in_flight[key]
                compilation.job.cancelled.set()
                compilation.result.cancel()

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)

    def _queue_for(self, program: Program, live: bool) -> str:
        if LANGUAGES[program.language].compiles_quickly:
            return "quick"
        if ("live", program.fingerprint()) in self._in_flight:
            return "live"
        same = self._in_flight.get(("slow", program.fingerprint()))
        return "live" if live and not (same and same.future.running()) else "slow"
