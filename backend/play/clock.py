"""A match's clock. Time in which the server stood still is not charged to the players."""

import asyncio
import time
from collections.abc import Callable

from backend.play.protocol import OpenTurn
from games.interface import Turn

_GRACE_SECONDS = 0.05
"""Timers fire before sockets are read, so a move that came in time may still be unread at the deadline."""
_WORTH_TELLING_SECONDS = 0.5
_CATCH_UP_SECONDS = 0.1
"""After a longer stall ticks go on from there, since nobody could answer a burst of them."""


class Standstill:
    """Adds up the time in which moves could not reach us: a suspended machine, our own slow work, or a peer's."""

    BEAT_SECONDS = 0.1

    def __init__(self, peer_silence: Callable[[], float]) -> None:
        self.peer_silence = peer_silence
        self._total, self._beat_at = 0.0, time.monotonic()

    def peer_is_late(self) -> bool:
        return self.peer_silence() > 3 * self.BEAT_SECONDS

    async def beat(self) -> None:
        if not self.peer_is_late():
            self._total, self._beat_at = self.seconds(), time.monotonic()

    def seconds(self) -> float:
        late = time.monotonic() - self._beat_at - self.BEAT_SECONDS
        return self._total + late if late > self.BEAT_SECONDS else self._total


class TurnClock:
    """Timers are the dearest part of a turn, so one deadline timer serves many turns."""

    def __init__(self, standstill: Standstill, on_due: Callable[[], None], on_extended: Callable[[], None]) -> None:
        """`on_due` is called when the time is up, and when the pace is if `paced` has been asked in vain."""
        self._standstill, self._on_due, self._on_extended = standstill, on_due, on_extended
        self._loop = asyncio.get_running_loop()
        self.turn: Turn | None = None
        """None while no turn is open."""
        self.expired = False
        self._pace_timer: asyncio.TimerHandle | None = None
        self._deadline_timer: asyncio.TimerHandle | None = None
        self._pace_ms = 0
        self._opens_at = self._paced_at = self._deadline = self._timer_set_for = self._stood = 0.0

    def open(self, turn: Turn, delay_ms: int, pace_ms: int) -> None:
        self.turn, self.expired, self._pace_ms = turn, False, pace_ms
        self._opens_at = opens_at = self._loop.time() + delay_ms / 1000
        self._paced_at, self._deadline = opens_at + pace_ms / 1000, opens_at + turn.limit_ms / 1000
        self._stood = self._standstill.seconds()
        if self._pace_timer:
            self._pace_timer.cancel()
            self._pace_timer = None
        if not self._deadline_timer or self._deadline < self._timer_set_for:
            self._set_deadline_timer()

    def pace_ends_in(self, seconds: float) -> None:
        """In place of the open turn's own pace. `on_due` is called then, or at once."""
        self._paced_at = self._loop.time() + seconds
        self._pace_timer = self._loop.call_at(self._paced_at, self._pace_over)

    def tick(self, turn: Turn, delay_ms: int, pace_ms: int) -> None:
        """Opens a turn that ends after its pace. It counts from when the last was due, so ticks do not drift."""
        now = self._loop.time()
        self._opens_at = max(self._deadline, now - _CATCH_UP_SECONDS) if self.turn else now + delay_ms / 1000
        self._paced_at = self._deadline = self._opens_at + pace_ms / 1000
        self.turn, self.expired, self._pace_ms = turn, False, pace_ms
        self._pace_timer = self._loop.call_at(self._deadline, self._tick_over)

    def remaining_seconds(self) -> float:
        return max(0, self._deadline - self._loop.time())

    def extend(self, seconds: float) -> None:
        """Add time to the open turn, also if it has just run out."""
        self._deadline, self.expired = max(self._deadline, self._loop.time()) + seconds, False
        self._set_deadline_timer()

    def stop(self) -> None:
        for timer in self._pace_timer, self._deadline_timer:
            if timer:
                timer.cancel()
        self.turn = self._pace_timer = self._deadline_timer = None

    def paced(self) -> bool:
        """Whether the turn has lasted long enough to end."""
        if self._loop.time() >= self._paced_at:
            return True
        self._pace_timer = self._pace_timer or self._loop.call_at(self._paced_at, self._pace_over)
        return False

    def describe(self, step: int) -> OpenTurn | None:
        if not self.turn:
            return None
        now = self._loop.time()
        return {
            "step": step,
            "seats": self.turn.seats,
            "starts_in_ms": round((self._opens_at - now) * 1000) if self._opens_at > now else 0,
            "remaining_ms": round((self._deadline - now) * 1000) if self._deadline > now else 0,
            "limit_ms": self.turn.limit_ms,
            "pace_ms": self._pace_ms,
        }

    def _pace_over(self) -> None:
        self._pace_timer, self._paced_at = None, 0
        self._on_due()

    def _tick_over(self) -> None:
        self.expired = True
        self._pace_over()

    def _set_deadline_timer(self) -> None:
        if self._deadline_timer:
            self._deadline_timer.cancel()
        self._timer_set_for = self._deadline
        self._deadline_timer = self._loop.call_at(self._deadline, self._last_call)

    def _last_call(self) -> None:
        self._deadline_timer = self._loop.call_later(_GRACE_SECONDS, self._time_up)

    def _time_up(self) -> None:
        assert self.turn
        self._deadline_timer = None
        if self._deadline > self._timer_set_for:  # It was set for an earlier turn.
            self._set_deadline_timer()
            return
        stood_before, self._stood = self._stood, self._standstill.seconds()
        owed = min(self._stood - stood_before, self.turn.limit_ms / 1000)
        if owed <= 0 and self._standstill.peer_silence() > self._loop.time() - self._deadline:
            self._last_call()  # A peer may have died just now, with the move in its hands.
            return
        if owed <= 0:
            self.expired = True
            self._on_due()
            return
        self._deadline = self._loop.time() + owed
        self._set_deadline_timer()
        if owed > _WORTH_TELLING_SECONDS:
            self._on_extended()
