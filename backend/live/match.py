"""One running match. It never awaits a socket or the database."""

import asyncio
import logging
from typing import Any

from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import User
from backend.live.bot_request import BotActions, BotRequest
from backend.live.context import MatchContext
from backend.live.interfaces import BotMoves, Subscriber
from backend.live.messages import EncodedMessage, End, Left
from backend.live.models import Ending, MatchData, user_ids_of
from backend.live.pending_actions import PendingActions
from backend.live.schemas import MatchSummary
from backend.live.subscribers import Subscribers
from backend.live.timing.base import MatchTiming
from backend.live.timing.clock import TurnClock
from backend.live.timing.reports import ClientReportedTiming
from backend.live.timing.ticks import TickTiming
from backend.live.timing.turns import TurnTiming
from games.interface import Action, Timing

log = logging.getLogger(__name__)
_TIMINGS: dict[Timing, type[MatchTiming]] = {
    Timing.TURNS: TurnTiming,
    Timing.TICKS: TickTiming,
    Timing.REPORTS: ClientReportedTiming,
}


class LiveMatch:
    """Holds a match's state, takes its players' actions, and plays each step when its timing says that it is due."""

    def __init__(self, data: MatchData, bots: BotMoves, context: MatchContext, resumed_state: Any = None) -> None:
        self.id, self.data, self.bots, self.context = data.id, data, bots, context
        self._game = data.game
        resumed, setup = resumed_state is not None, data.setup
        self.state = resumed_state if resumed else data.game.start(setup.seed, setup.seats, setup.options)
        self.open_step = len(data.inputs) + 1
        """The number of the step that is being decided, from 1."""
        self.subscribers, self.pending = Subscribers(data), PendingActions(data.game, len(data.seats))
        self._clock = TurnClock(context.stalls, self.step_if_due, self.broadcast_state)
        self._timing = _TIMINGS[data.game.timing](self, self._clock)
        self._state_sent, self._over = resumed, False
        self._sends_bot_moves = data.origin.policy.for_debugging
        self._has_remote_seat = any(player.remote for player in data.players)
        self._wait_timer: asyncio.TimerHandle | None = None
        """Set while the match waits for its players to connect."""
        self._countdown_ms = 0
        self._bot_request = BotRequest(data.id, bots, context.background, self._take_bot_actions)

    # What subscribers do.

    def join(self, subscriber: Subscriber) -> None:
        away = self.subscribers.away_seats()
        self.subscribers.add(subscriber)
        if self._handle_reconnect(subscriber):
            return
        if self._state_sent:
            self._send_state(subscriber)
        if not self._begin_if_ready():
            self._announce_presence(away, subscriber)

    def leave(self, subscriber: Subscriber) -> None:
        away = self.subscribers.away_seats()
        self.subscribers.remove(subscriber)
        if not self._timing.on_disconnect():
            self._announce_presence(away, subscriber)

    def set_silent(self, subscriber: Subscriber, silent: bool) -> None:
        """Note that a client's pings have stopped, or started again."""
        away = self.subscribers.away_seats()
        if silent:
            self.subscribers.silent.add(subscriber)
            if not self._timing.on_disconnect():
                self._announce_presence(away, subscriber)
        elif subscriber in self.subscribers.silent:
            self.subscribers.silent.remove(subscriber)
            if not self._handle_reconnect(subscriber):
                self._announce_presence(away)  # It too may have been told that it was away.

    def act(self, subscriber: Subscriber, step: int, action: Action) -> None:
        seat, turn, open_step = self._seat_of(subscriber), self._clock.turn, self.open_step
        if self.data.seats[seat].bot:
            raise RefusedError(Reason.BOT_HAS_SEAT)
        timely = step == open_step or self._timing.accepts_other_step(step)
        if not turn or self._clock.expired or not timely or seat not in turn.seats:
            raise RefusedError(Reason.OUT_OF_TURN)
        if why := self._game.check(self.state, seat, action):
            raise RefusedError(Reason.ILLEGAL_ACTION, detail=why)
        self.pending.put(seat, action, step, open_step)
        if self._timing.waits_for_actions:
            self.step_if_due()

    def set_fallback(self, subscriber: Subscriber, step: int, action: Action) -> None:
        self._timing.set_fallback(self._seat_of(subscriber), step, action)

    def resign(self, subscriber: Subscriber) -> None:
        seat = self._seat_of(subscriber)
        if not self._game.resigns:
            raise RefusedError(Reason.CANNOT_RESIGN)
        if self._timing.paused:
            self.pause(subscriber, False)
        if not self._clock.turn and not (self._wait_timer and self._timing.resigns_while_waiting):
            raise RefusedError(Reason.OUT_OF_TURN)
        self._timing.resign(seat)

    def pause(self, subscriber: Subscriber, paused: bool) -> None:
        self._timing.set_paused(subscriber.user_id, paused)
        self.broadcast_state()

    def stop(self, subscriber: Subscriber) -> None:
        """End the match with no result, at the wish of its only user."""
        if user_ids_of(self.data.seats) != [subscriber.user_id]:
            raise RefusedError(Reason.CANNOT_STOP)
        if not self._over:
            self.end("stopped")

    # What the rest of the backend does.

    def await_players(self, timeout_ms: int, countdown_ms: int) -> None:
        """Begin once all who play by hand are connected. If they are not in time, the match is normally void."""
        if not self.context.halted:
            self._countdown_ms = countdown_ms if len(self.data.seats) > 1 else 0
            self._wait_timer = asyncio.get_running_loop().call_later(timeout_ms / 1000, self._timing.on_players_missing)
            self._begin_if_ready()

    def lose_link_to(self, subscriber: Subscriber) -> None:
        """Remove a subscriber that a failure of ours has cut off. If it played by hand, the match waits for it."""
        seat = self.subscribers.seats.get(subscriber)
        self.leave(subscriber)
        if self._clock.turn and seat in self._timing.missing_seats():
            self.wait_for_return()

    def update_user(self, user: User) -> None:
        """Show a player's new name to everyone who follows the match."""
        theirs = [seat for seat in self.data.seats if seat.user_id == user.id and seat.player.user != user]
        for seat in theirs:
            seat.player.user = user
        if theirs and self._state_sent and not self.context.halted:
            self.broadcast_state()

    def halt(self) -> None:
        """Stop the clock, every timer, and the wait for the bots."""
        self._timing.stop()
        self._bot_request.cancel()
        if self._wait_timer:
            self._wait_timer.cancel()
        self._wait_timer = None

    def announce_end(self, summary: MatchSummary) -> None:
        self.subscribers.detach(list(self.subscribers.seats), EncodedMessage(End(type="end", match=summary)))

    def announce_left(self, user_id: int) -> None:
        """Tell a user who has resigned that their seat is free, and send them no more of the match."""
        theirs = [subscriber for subscriber in self.subscribers.seats if subscriber.user_id == user_id]
        self.subscribers.detach(theirs, EncodedMessage(Left(type="left", match=self.id)))

    def abandon(self) -> None:
        """Stop playing the match because another backend now owns it, and send its subscribers there."""
        self.halt()
        self._over = True
        self.subscribers.detach(list(self.subscribers.seats), None)

    # What its timing does.

    def open_turn(self, delay_ms: int = 0) -> None:
        """Start the clock for the next step, and ask the bots that act on it."""
        turn, seats = self._game.turn(self.state), self.data.seats
        self._timing.start_clock(turn, delay_ms)
        if self.bots.any and (
            bots := [seat for seat in turn.seats if seats[seat].bot and not self._has_answered(seat)]
        ):
            self._bot_request.send(self.state, self.open_step, bots)

    def step_if_due(self) -> None:
        """Play the open step if everyone has acted or the time is up, and it has lasted long enough."""
        clock, actions = self._clock, self.pending.open
        if not clock.turn or self._bot_request.unanswered:
            return
        if not clock.expired:
            for seat in clock.turn.seats:
                if actions[seat] is None and not self.data.seats[seat].bot:
                    return
        elif self._timing.on_expiry(clock.turn):
            return
        if clock.paced():
            self._timing.play(actions)

    def step(self, actions: list[Action | None]) -> bool:
        """Apply one step of the rules, and send its frame. Return whether the match goes on."""
        try:
            self.state = self._game.step(self.state, actions)
            result = self._game.result(self.state)
        except Exception:
            log.exception("Match %d is void: its rules failed", self.id)
            self.end("void")
            return False
        self.data.inputs.append(actions)
        self.open_step += 1
        self.context.turns += 1
        if result:
            self.end(result)
        else:
            self.pending.advance_to(self.open_step)
            self.open_turn()
        self.subscribers.send_frame(self.state, self._clock.describe(self.open_step))
        if self._sends_bot_moves:
            self.subscribers.send_bot_moves()
        if self._has_remote_seat:
            for subscriber in self.subscribers.seats:
                self._send_bot_state(subscriber)
        return not result

    def wait_for_return(self) -> None:
        """Stop the clock until the players whom a failure of ours cut off are back."""
        if self._bot_request.unanswered:
            self.context.background.spawn(self.bots.restart())
        self.halt()
        self.broadcast_state()
        self.await_players(self.context.return_ms, self.context.countdown_ms)

    def end(self, ending: Ending) -> None:
        self.halt()
        self._over = True
        if not self._state_sent:
            self.broadcast_state()
        self.context.on_end(self.id, ending)

    def broadcast_state(self) -> None:
        """Send every subscriber the whole match."""
        self._state_sent = True
        for subscriber in self.subscribers.seats:
            self._send_state(subscriber)

    def _seat_of(self, subscriber: Subscriber) -> int:
        if (seat := self.subscribers.seats.get(subscriber)) is None or self.data.seats[seat].left:
            raise RefusedError(Reason.NOT_PLAYING)
        return seat

    def _handle_reconnect(self, subscriber: Subscriber) -> bool:
        """Let the timing make up for a player's lost connection. Return whether the clock changed."""
        seat = self.subscribers.seats.get(subscriber)
        if seat is None or self.data.seats[seat].bot or not self._timing.on_reconnect(seat):
            return False
        self.broadcast_state()
        return True

    def _begin_if_ready(self) -> bool:
        if not self._wait_timer or self._timing.missing_seats():
            return False
        self.halt()
        # A client that shows a resumed match step by step needs the time to catch up.
        self.open_turn(self._countdown_ms + len(self.data.inputs) * self.subscribers.pace_ms)
        self.broadcast_state()
        self._timing.on_begin()
        return True

    def _has_answered(self, seat: int) -> bool:
        return self.pending.open[seat] is not None or self.data.seats[seat].fault is not None

    def _take_bot_actions(self, actions: BotActions | None) -> None:
        if actions is None:
            self.end("void")
            return
        for seat, action in actions.items():
            self.pending.open[seat] = action
        self.step_if_due()

    def _announce_presence(self, away_before: list[int], changed: Subscriber | None = None) -> None:
        if (
            self._state_sent
            and not self._over
            and not self.context.halted
            and self.subscribers.away_seats() != away_before
        ):
            for subscriber in self.subscribers.seats:
                if subscriber is not changed:
                    self._send_state(subscriber)

    def _send_state(self, subscriber: Subscriber) -> None:
        turn = self._clock.describe(self.open_step)
        self.subscribers.send_state(subscriber, self.state, turn, self.pending.open, paused=self._timing.paused)
        self._send_bot_state(subscriber)

    def _send_bot_state(self, subscriber: Subscriber) -> None:
        if turn := self._clock.turn:
            waiting = (seat for seat in turn.seats if self.pending.open[seat] is None)
            self.subscribers.send_bot_state(subscriber, self.state, waiting)
