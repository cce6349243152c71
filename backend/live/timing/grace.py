"""Extra time for a player whose connection drops during a turn."""

from backend.live.timing.clock import TurnClock

GRACE_SECONDS = 4.0
BUDGET_SECONDS = 10.0
"""The total for each seat in a match, so that reconnecting cannot be used to stall."""


class ReconnectGrace:
    """Extends turns for disconnected players, out of each seat's budget."""

    def __init__(self, clock: TurnClock, seats: int) -> None:
        self._clock, self._budgets = clock, [BUDGET_SECONDS] * seats
        self._waited_on_step = 0

    def top_up(self, seat: int) -> bool:
        """Bring the turn's remaining time up to the grace, as far as the budget goes. Return whether it grew."""
        extra = min(self._budgets[seat], GRACE_SECONDS - self._clock.remaining_seconds())
        if extra > 0:
            self._budgets[seat] -= extra
            self._clock.extend(extra)
        return extra > 0

    def wait_for(self, seats: list[int], step: int) -> bool:
        """Extend a turn that ran out on these disconnected seats. Only once, since they may have left for good."""
        if not seats or step == self._waited_on_step:
            return False
        self._waited_on_step = step
        return self.top_up(max(seats, key=self._budgets.__getitem__))
