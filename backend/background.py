import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Background:
    """Tasks that nobody awaits. Unlike in a TaskGroup, one that fails is logged and the others go on."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def repeat(
        self, seconds: float, work: Callable[[], Awaitable[None]], when: Callable[[], bool] | None = None
    ) -> None:
        async def forever() -> None:
            failing: type[Exception] | None = None
            while True:
                await asyncio.sleep(seconds)
                try:
                    if not when or when():
                        await work()
                    failing = None
                except Exception as error:
                    if type(error) is not failing:  # Once for an outage, not several times a second.
                        log.exception("%s failed", work.__qualname__)
                    failing = type(error)

        self.spawn(forever())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
