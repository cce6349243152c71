"""A match's clock. Time in which the server stood still is not charged to the players."""

import asyncio
from collections.abc import Callable

from backend.live.messages import OpenTurn
from backend.live.stalls import StallMeter
from games.interface import Turn

_GRACE_SECONDS = 0.05
"""The wait after a deadline. Timers fire before sockets are read, so a move that came in time may be unread."""
_MIN_ANNOUNCED_EXTENSION_SECONDS = 0.5
_CATCH_UP_SECONDS = 0.1
"""The longest stall that ticks catch up on. Nobody could answer the burst that a longer one would cause."""


class TurnClock:
    """Times the open step of one match: its pace, which is the least that it lasts, and its deadline.

    One deadline timer serves many turns, because timers are the most expensive part of a turn.
    """

    def __init__(self, stalls: StallMeter, on_due: Callable[[], None], on_extended: Callable[[], None]) -> None:
        """Make a stopped clock. It calls `on_due` at the deadline, and at the end of a pace that `paced` waits for."""
        self._stalls, self._on_due, self._on_extended = stalls, on_due, on_extended
        self._loop = asyncio.get_running_loop()
        self.turn: Turn | None = None
        """The open turn, if there is one."""
        self.expired = False
        self._pace_timer: asyncio.TimerHandle | None = None
        self._deadline_timer: asyncio.TimerHandle | None = None
        self._pace_ms = 0
        self._opens_at = self._paced_at = self._deadline = self._timer_set_for = self._stalled = 0.0

    def open(self, turn: Turn, delay_ms: int, pace_ms: int) -> None:
        self.turn, self.expired, self._pace_ms = turn, False, pace_ms
        self._opens_at = opens_at = self._loop.time() + delay_ms / 1000
        self._paced_at, self._deadline = opens_at + pace_ms / 1000, opens_at + turn.limit_ms / 1000
        self._stalled = self._stalls.seconds()
        if self._pace_timer:
            self._pace_timer.cancel()
            self._pace_timer = None
        if not self._deadline_timer or self._deadline < self._timer_set_for:
            self._set_deadline_timer()

    def pace_ends_in(self, seconds: float) -> None:
        """Replace the open turn's pace. `on_due` is called when the new one ends."""
        self._paced_at = self._loop.time() + seconds
        self._pace_timer = self._loop.call_at(self._paced_at, self._pace_over)

    def tick(self, turn: Turn, delay_ms: int, pace_ms: int) -> None:
        """Open a turn that ends after its pace. It counts from when the last was due, so ticks do not drift."""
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
        """Whether the turn has lasted long enough to end. If not, `on_due` is called when it has."""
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
        self._deadline_timer = self._loop.call_at(self._deadline, self._wait_for_unread_moves)

    def _wait_for_unread_moves(self) -> None:
        self._deadline_timer = self._loop.call_later(_GRACE_SECONDS, self._time_up)

    def _time_up(self) -> None:
        assert self.turn
        self._deadline_timer = None
        if self._deadline > self._timer_set_for:  # It was set for an earlier turn.
            self._set_deadline_timer()
            return
        stalled_before, self._stalled = self._stalled, self._stalls.seconds()
        owed = min(self._stalled - stalled_before, self.turn.limit_ms / 1000)
        if owed <= 0 and self._stalls.peer_silence() > self._loop.time() - self._deadline:
            self._wait_for_unread_moves()  # A peer may have died just now, before it could forward the move.
            return
        if owed <= 0:
            self.expired = True
            self._on_due()
            return
        self._deadline = self._loop.time() + owed
        self._set_deadline_timer()
        if owed > _MIN_ANNOUNCED_EXTENSION_SECONDS:
            self._on_extended()
