"""The queue of sources that are waiting to be compiled."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from botrunner import limits
from botrunner.errors import RunnerError
from botrunner.models import Program
from botrunner.runner import BuiltBot, Runner


class CompileQueue:
    """Runs compilers on at most half of the cores, so that live turns have the rest."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._threads = ThreadPoolExecutor(limits.spare_cores(), "compile")
        self._waiting = 0

    async def build(self, program: Program) -> BuiltBot:
        if bot := self._runner.cached(program):
            return bot
        if self._waiting >= limits.WAITING_COMPILES:
            raise RunnerError("Too many bots are waiting to be compiled.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._runner.build, program))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
