"""Background tasks and periodic jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)
SWEEP_SECONDS = 300
"""The pause between runs of a job that deletes what has expired."""
_CANCEL_AGAIN_SECONDS = 0.5


class Background:
    """Tasks that nobody awaits. Unlike in a TaskGroup, one that fails is logged and the others go on."""

    def __init__(self, is_leader: Callable[[], bool] = lambda: True) -> None:
        self._is_leader = is_leader
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def repeat(self, seconds: float, work: Callable[[], Awaitable[None]], *, leader_only: bool = False) -> None:
        """Run `work` again and again, with that pause before each run. `leader_only` runs it on one backend."""

        async def forever() -> None:
            failing: type[Exception] | None = None
            while True:
                await asyncio.sleep(seconds)
                try:
                    if not leader_only or self._is_leader():
                        await work()
                    failing = None
                except Exception as error:
                    if type(error) is not failing:  # Once for an outage, not several times a second.
                        log.exception("%s failed", getattr(work, "func", work).__qualname__)
                    failing = type(error)

        self.spawn(forever())

    async def stop(self) -> None:
        """Cancel every task, and wait until all have ended."""
        # Once is not enough: on Python 3.11, asyncio.wait_for, which redis uses, can swallow a cancellation.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=_CANCEL_AGAIN_SECONDS)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
