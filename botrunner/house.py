"""Runs house bots for live turns. They are trusted, so they need no sandbox, only a process of their own."""

import asyncio
import multiprocessing
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from botrunner import limits
from botrunner.errors import BadRequestError, RunnerError
from botrunner.models import Decision, House
from botrunner.parent_watchdog import exit_with_parent
from games.catalog import GAMES

_MAX_WORKERS = 4


def check_house(house: House) -> None:
    if house.game not in GAMES or house.name not in GAMES[house.game].house_bots:
        raise BadRequestError(f"There is no house bot {house.name[:40]!r} for {house.game[:40]!r}.")


class HousePool:
    """The worker processes in which house bots move, so that they never block the event loop."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def decide(self, house: House, state: dict[str, Any], time_ms: int) -> Decision:
        if self._pool is None:
            workers = min(limits.cores(), _MAX_WORKERS)
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), exit_with_parent)
        pool = self._pool
        try:
            answer, cpu_ms = await asyncio.wrap_future(pool.submit(_move, house.game, house.name, state))
        except Exception as error:
            if isinstance(error, BrokenExecutor) and pool is self._pool:
                self._pool = None
            raise RunnerError(f"The house bot {house.name} failed: {error!r}") from error
        return Decision(answer=answer, cpu_ms=round(cpu_ms, 3), limit_ms=time_ms)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _move(game: str, name: str, state: dict[str, Any]) -> tuple[Any, float]:
    began = time.process_time()
    answer = GAMES[game].house_bots[name](state)
    return answer, (time.process_time() - began) * 1000
