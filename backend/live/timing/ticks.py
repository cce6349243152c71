"""Timing by ticks: a step comes at a fixed rate, with whatever actions have arrived."""

import asyncio
import logging

from backend.infra.errors import Reason, RefusedError
from backend.live.models import user_ids_of
from backend.live.timing.base import MatchForTiming, MatchTiming
from backend.live.timing.clock import TurnClock
from games.interface import RESIGN, Action, Turn

log = logging.getLogger(__name__)
PAUSE_SECONDS = 600
_FAST_TICK_MS = 5
"""The length of a tick once every user has left, so that they soon have their result."""
_GONE_AFTER_TICKS = 100
"""An absence that is longer than a reload. A failure of ours after that is not what keeps the player away."""


class TickTiming(MatchTiming):
    """Steps at a fixed rate, runs the house bots in this process, and lets a lone user pause."""

    waits_for_actions = False
    resigns_while_waiting = True

    def __init__(self, match: MatchForTiming, clock: TurnClock) -> None:
        super().__init__(match, clock)
        game = match.data.game
        self._pilots = {
            number: game.pilots[seat.player.house](number)
            for number, seat in enumerate(match.data.seats)
            if seat.player.house and game.pilots
        }
        self._pause_timer: asyncio.TimerHandle | None = None
        self._resumes_on_reconnect = False
        """Whether the pause is for a lost connection, rather than asked for."""
        self._finish_resignations()

    @property
    def paused(self) -> bool:
        return self._pause_timer is not None

    def start_clock(self, turn: Turn, delay_ms: int) -> None:
        match = self._match
        deserted = not match.subscribers.seats and all(seat.bot or seat.left for seat in match.data.seats)
        self._clock.tick(turn, delay_ms, _FAST_TICK_MS if deserted else turn.pace_ms)

    def accepts_other_step(self, step: int) -> bool:
        return True  # A late action is played on the next tick.

    def play(self, actions: list[Action | None]) -> None:
        match = self._match
        try:
            self._add_pilots_actions(actions)
        except Exception:
            log.exception("Match %d is void: its house bots failed", match.id)
            match.end("void")
            return
        away = match.subscribers.away_seats()
        for number, seat in enumerate(match.data.seats):
            seat.steps_away = seat.steps_away + 1 if number in away else 0
        if match.step(actions):
            for seat, action in zip(match.data.seats, actions, strict=True):
                if action == RESIGN and seat.user_id:
                    match.context.on_leave(match.id, seat.user_id)

    def stop(self) -> None:
        super().stop()
        if self._pause_timer:
            self._pause_timer.cancel()
        self._pause_timer = None

    def missing_seats(self) -> list[int]:
        match = self._match
        seats = match.data.seats
        away = [seat for seat in match.subscribers.seats_without_socket() if seats[seat].steps_away < _GONE_AFTER_TICKS]
        acting = match.data.game.turn(match.state).seats
        # Those who are out already have nothing to lose. If nobody acts, watching is all there is to the game.
        return [seat for seat in away if seat in acting or not acting]

    def resign(self, seat: int) -> None:
        match = self._match
        self._leave(seat)
        if not self._clock.turn and (user_id := match.data.seats[seat].user_id):  # The next tick may be far off.
            match.context.on_leave(match.id, user_id)

    def set_paused(self, user_id: int | None, paused: bool) -> None:
        staying = user_ids_of(seat for seat in self._match.data.seats if not seat.left)
        # Someone who has resigned is freed only by the next tick, which a pause would hold up.
        if staying != [user_id] or RESIGN in self._match.pending.open:
            raise RefusedError(Reason.CANNOT_PAUSE)
        self._resumes_on_reconnect = False
        if paused and self._clock.turn:
            self._pause()
        elif not paused and self.paused:
            self._resume()

    def on_players_missing(self) -> None:
        """Treat the absence as any lost connection if that costs nobody their place. Otherwise the match is void."""
        match = self._match
        if match.data.inputs and len(user_ids_of(match.data.seats)) == 1:
            self._resume()
            if not self.on_disconnect():
                match.broadcast_state()
        else:
            match.end("void")

    def on_disconnect(self) -> bool:
        """Pause if the match's only user is disconnected, and so cannot ask for that."""
        match, turn = self._match, self._clock.turn
        if not (
            turn
            and match.subscribers.seats_without_working_socket(turn.seats)
            and len(user_ids_of(match.data.seats)) == 1
        ):
            return False
        self._pause()
        self._resumes_on_reconnect = True
        match.broadcast_state()
        return True

    def on_reconnect(self, seat: int) -> bool:
        if resumes := self.paused and self._resumes_on_reconnect:
            self._resume(self._match.context.countdown_ms)
        return resumes

    def on_expiry(self, turn: Turn) -> bool:
        """Hold the match still while a backend that relays one of its players is late."""
        if held := self._match.context.stalls.peer_is_late() and self._match.subscribers.any_player_relayed():
            self._clock.tick(turn, 0, turn.pace_ms)
        return held

    def _leave(self, seat: int) -> None:
        self._match.pending.open[seat] = RESIGN
        self._match.data.seats[seat].left = True

    def _finish_resignations(self) -> None:
        """Repeat each resignation of which a crash kept only half: the input, or the freeing of the user's seat."""
        data = self._match.data
        with_resignations = [actions for actions in data.inputs if RESIGN in actions]
        for number, seat in enumerate(data.seats):
            if seat.left != any(actions[number] == RESIGN for actions in with_resignations):
                self._leave(number)

    def _pause(self) -> None:
        self._match.halt()
        self._pause_timer = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._pause_ran_out)

    def _resume(self, countdown_ms: int = 0) -> None:
        self._match.halt()
        self._match.open_turn(countdown_ms)

    def _pause_ran_out(self) -> None:
        if len(user_ids_of(self._match.data.seats)) == 1:
            self._match.end("stopped")
        else:  # Those who have left are still owed their result.
            self._resume()
            self._match.broadcast_state()

    def _add_pilots_actions(self, actions: list[Action | None]) -> None:
        state = self._match.state
        acting = self._match.data.game.turn(state).seats
        for seat, action in enumerate(actions):
            if seat in acting and seat in self._pilots:
                actions[seat] = self._pilots[seat](state)
            elif seat not in acting and action != RESIGN:  # It was sent ahead, by someone who has gone out since.
                actions[seat] = None
