"""A turn's clock. Time in which the server stood still is not charged to the players."""

import asyncio
import time
from collections.abc import Callable

from backend.play.protocol import OpenTurn
from games.interface import Turn

_GRACE_SECONDS = 0.05
"""Timers fire before sockets are read, so a move that came in time may still be unread at the deadline."""
_WORTH_TELLING_SECONDS = 0.5


class Standstill:
    """Adds up the time in which the event loop did not run: a suspended machine, or our own slow work."""

    BEAT_SECONDS = 0.1

    def __init__(self) -> None:
        self._total, self._beat_at = 0.0, time.monotonic()

    async def beat(self) -> None:
        self._total, self._beat_at = self.seconds(), time.monotonic()

    def seconds(self) -> float:
        late = time.monotonic() - self._beat_at - self.BEAT_SECONDS
        return self._total + late if late > self.BEAT_SECONDS else self._total


class TurnClock:
    def __init__(
        self,
        turn: Turn,
        delay_ms: int,
        pace_ms: int,
        standstill: Standstill,
        on_due: Callable[[], bool],
        on_extended: Callable[[], None],
    ) -> None:
        """`on_due` is called when the pace or the time is up, and says whether that ended the turn."""
        self.turn = turn
        self.paced = self.expired = False
        self._pace_ms, self._standstill, self._on_due, self._on_extended = pace_ms, standstill, on_due, on_extended
        self._loop = asyncio.get_running_loop()
        self._opens_at = self._loop.time() + delay_ms / 1000
        self._deadline = self._opens_at + turn.limit_ms / 1000
        self._stood = standstill.seconds()
        self._timer = self._loop.call_at(self._opens_at + pace_ms / 1000, self._pace_over)

    def stop(self) -> None:
        self._timer.cancel()

    def describe(self, step: int) -> OpenTurn:
        now = self._loop.time()
        return {
            "step": step,
            "seats": self.turn.seats,
            "starts_in_ms": max(0, round((self._opens_at - now) * 1000)),
            "remaining_ms": max(0, round((self._deadline - now) * 1000)),
            "limit_ms": self.turn.limit_ms,
            "pace_ms": self._pace_ms,
        }

    def _pace_over(self) -> None:
        self.paced = True
        if not self._on_due():
            self._timer = self._loop.call_at(self._deadline, self._last_call)

    def _last_call(self) -> None:
        self._timer = self._loop.call_later(_GRACE_SECONDS, self._time_up)

    def _time_up(self) -> None:
        stood_before, self._stood = self._stood, self._standstill.seconds()
        owed = min(self._stood - stood_before, self.turn.limit_ms / 1000)
        if owed <= 0:
            self.expired = True
            self._on_due()
            return
        self._deadline = self._loop.time() + owed
        self._timer = self._loop.call_at(self._deadline, self._last_call)
        if owed > _WORTH_TELLING_SECONDS:
            self._on_extended()
