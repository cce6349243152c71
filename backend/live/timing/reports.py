"""Timing by reports: the client plays at once and reports each step, which is judged no sooner than it was due."""

from datetime import timedelta

from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now
from backend.live.pending_actions import MOST_STEPS_AHEAD
from backend.live.timing.base import MatchForTiming, MatchTiming
from backend.live.timing.clock import TurnClock
from games.interface import RESIGN, Action, Turn


class ClientReportedTiming(MatchTiming):
    """Plays each reported step once it is due, or the seat's fallback if no report comes."""

    def __init__(self, match: MatchForTiming, clock: TurnClock) -> None:
        super().__init__(match, clock)
        self._fallbacks: dict[int, tuple[int, Action]] = {}
        """For each seat: a step, and what to play on it if no action comes."""

    def start_clock(self, turn: Turn, delay_ms: int) -> None:
        due_at = self._match.data.started_at + timedelta(milliseconds=self._match.open_step * turn.pace_ms)
        self._clock.open(turn, 0, turn.pace_ms)
        self._clock.pace_ends_in((due_at - now()).total_seconds())

    def accepts_other_step(self, step: int) -> bool:
        return step > self._match.open_step

    def set_fallback(self, seat: int, step: int, action: Action) -> None:
        """Keep a paused client's unfinished report, which may hold a point, in case the client never goes on."""
        if why := self._match.data.game.check(self._match.state, seat, action):
            raise RefusedError(Reason.ILLEGAL_ACTION, detail=why)
        self._fallbacks[seat] = step, action

    def resign(self, seat: int) -> None:
        """Resign the seat, after playing its fallback if that directly follows its pending reports."""
        pending, open_step = self._match.pending, self._match.open_step
        step, action = self._fallbacks.get(seat, (0, None))
        if step != pending.first_step_without_action(seat, open_step) or step >= open_step + MOST_STEPS_AHEAD:
            super().resign(seat)
            return
        pending.put(seat, action, step, open_step)
        pending.put(seat, RESIGN, step + 1, open_step)
        self._match.step_if_due()

    def on_expiry(self, turn: Turn) -> bool:
        if super().on_expiry(turn):
            return True
        actions = self._match.pending.open
        for seat in turn.seats:
            step, action = self._fallbacks.get(seat, (0, None))
            if step == self._match.open_step and actions[seat] is None:
                actions[seat] = action
        return False
