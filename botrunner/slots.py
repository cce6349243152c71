"""The limit on how many bots' processes run at once."""

import asyncio
from dataclasses import dataclass


@dataclass(eq=False)
class _Request:
    """A caller that waits for slots."""

    count: int
    live: bool
    granted: asyncio.Future[None]


class Slots:
    """A semaphore that serves live matches first, and grants several slots at once.

    If they were granted one by one, each waiting match could hold one slot and wait for its second.
    """

    def __init__(self, total: int) -> None:
        self._total = total
        self._used = 0
        self._waiting: list[_Request] = []

    async def acquire(self, count: int, live: bool) -> None:
        """Wait for `count` slots. A request above the total waits until no slot is in use."""
        request = _Request(count, live, asyncio.get_running_loop().create_future())
        self._waiting.append(request)
        self._waiting.sort(key=lambda each: not each.live)
        self._grant()
        try:
            await request.granted
        except asyncio.CancelledError:
            self.release(0 if request.granted.cancelled() else count)
            raise

    def release(self, count: int = 1) -> None:
        self._used -= count
        self._grant()

    def _grant(self) -> None:
        while self._waiting:
            request = self._waiting[0]
            if not request.granted.cancelled():
                if self._used and self._used + request.count > self._total:
                    return
                self._used += request.count
                request.granted.set_result(None)
            del self._waiting[0]
