"""Runs house bots for live turns. They are trusted, so they need no sandbox, only a process of their own."""

import asyncio
import multiprocessing
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from botrunner import host
from botrunner.errors import BadRequestError, RunnerError
from botrunner.models import Decision, House, Priority, Question
from botrunner.parent_watchdog import exit_with_parent
from botrunner.priority import NICENESS, become_worker
from games.catalog import GAMES

_MAX_WORKERS = 4


def check_house(house: House) -> None:
    if house.game not in GAMES or house.name not in GAMES[house.game].house_bots:
        raise BadRequestError(f"There is no house bot {house.name[:40]!r} for {house.game[:40]!r}.")


class HousePool:
    """The worker processes in which house bots move, off the event loop. Each priority has its own."""

    def __init__(self) -> None:
        self._pools: dict[Priority, ProcessPoolExecutor] = {}

    async def decide(self, house: House, question: Question) -> Decision:
        priority = question.priority
        if priority not in self._pools:
            workers, context = min(host.cores(), _MAX_WORKERS), multiprocessing.get_context("spawn")
            self._pools[priority] = ProcessPoolExecutor(workers, context, _start_worker, (NICENESS[priority],))
        pool = self._pools[priority]
        try:
            answer, cpu_ms = await asyncio.wrap_future(pool.submit(_move, house.game, house.name, question.state))
        except Exception as error:
            if isinstance(error, BrokenExecutor) and pool is self._pools.get(priority):
                del self._pools[priority]
            raise RunnerError(f"The house bot {house.name} failed: {error!r}") from error
        return Decision(answer=answer, cpu_ms=round(cpu_ms, 3), limit_ms=question.time_ms)

    def close(self) -> None:
        while self._pools:
            self._pools.popitem()[1].shutdown(cancel_futures=True)


def _start_worker(niceness: int) -> None:
    become_worker(niceness)
    exit_with_parent()


def _move(game: str, name: str, state: dict[str, Any]) -> tuple[Any, float]:
    began = time.process_time()
    answer = GAMES[game].house_bots[name](state)
    return answer, (time.process_time() - began) * 1000
