"""Timing by turns: a step waits until all have acted, or until their time is up."""

from backend.live.timing.base import MatchForTiming, MatchTiming
from backend.live.timing.clock import TurnClock
from backend.live.timing.grace import ReconnectGrace
from games.interface import Turn


class TurnTiming(MatchTiming):
    """Steps when all have acted or the time is up, with extra time for a dropped connection."""

    def __init__(self, match: MatchForTiming, clock: TurnClock) -> None:
        super().__init__(match, clock)
        self._grace = ReconnectGrace(clock, len(match.data.seats))

    def start_clock(self, turn: Turn, delay_ms: int) -> None:
        self._clock.open(turn, delay_ms, max(turn.pace_ms, self._match.subscribers.pace_ms))

    def accepts_other_step(self, step: int) -> bool:
        return False

    def on_begin(self) -> None:
        self._match.step_if_due()  # All may have acted before the match had to wait.

    def on_reconnect(self, seat: int) -> bool:
        turn = self._clock.turn
        to_move = turn is not None and seat in turn.seats and self._match.pending.open[seat] is None
        return to_move and self._grace.top_up(seat)

    def on_expiry(self, turn: Turn) -> bool:
        if super().on_expiry(turn):
            return True
        match = self._match
        late = [
            seat
            for seat in match.subscribers.seats_without_working_socket(turn.seats)
            if match.pending.open[seat] is None
        ]
        if extended := self._grace.wait_for(late, match.open_step):
            match.broadcast_state()
        return extended
