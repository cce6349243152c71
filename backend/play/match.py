"""One live match: when it waits, when it steps and when it ends. It never awaits a socket or the database."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from backend.accounts.models import User
from backend.background import Background
from backend.cluster.reach import Reach
from backend.database import now
from backend.play.audience import Listener
from backend.play.bot_turns import BotTurns
from backend.play.clock import Standstill, TurnClock
from backend.play.grace import ReconnectGrace
from backend.play.inbox import Inbox
from backend.play.onlookers import Onlookers
from backend.play.protocol import Envelope
from backend.play.seat import user_ids_of
from backend.play.settlement import Ending
from backend.play.store import MatchRow
from backend.refusals import Reason, RefusedError
from backend.service_line import ServiceDownError
from games.interface import RESIGN, Action, Timing, Turn
from games.record import play_through

log = logging.getLogger(__name__)
PAUSE_SECONDS = 600
_HURRIED_TICK_MS = 5
"""Once everyone has left, so that they soon have their result."""


@dataclass(slots=True)
class Venue:
    """What all the matches of a backend share."""

    background: Background
    standstill: Standstill
    reach: Reach
    countdown_ms: int
    return_ms: int
    on_end: Callable[["LiveMatch", Ending], None]
    on_leave: Callable[["LiveMatch", int], None]
    """A user has resigned from a match that goes on."""
    halted: bool = False
    turns: int = 0


class LiveMatch:
    def __init__(self, row: MatchRow, bots: BotTurns, venue: Venue, resumed: bool) -> None:
        self.id, self.row, self.bots = row.id, row, bots
        self._game, self._venue = row.game, venue
        self._turns, self._ticks = row.game.timing is Timing.TURNS, row.game.timing is Timing.TICKS
        *_, self._state = play_through(row.game, row.setup, row.inputs)
        self._onlookers, self._inbox = Onlookers(row), Inbox(row.game, len(row.seats))
        self._pilots = {
            number: row.game.pilots[seat.player.house](number)
            for number, seat in enumerate(row.seats)
            if seat.player.house and row.game.pilots
        }
        self._shown, self._over = resumed, False
        self._clock = TurnClock(venue.standstill, self._step_if_due, self._send_whole_to_all)
        self._grace = ReconnectGrace(self._clock, len(row.seats))
        self._silent: set[Listener] = set()
        """Those whose pings have stopped, though their sockets are open."""
        self._resumes_on_return = False
        """Whether the pause is for a lost connection, rather than asked for."""
        self._waiting: asyncio.TimerHandle | None = None
        self._paused: asyncio.TimerHandle | None = None
        self._countdown_ms = 0
        self._thinking: asyncio.Task[None] | None = None

    @property
    def open_step(self) -> int:
        return len(self.row.inputs) + 1

    def join(self, listener: Listener) -> None:
        away = self._onlookers.away()
        self._onlookers.add(listener)
        if self._make_up_for_drop(listener):
            self._send_whole_to_all()
            return
        if self._shown:
            self._send_whole(listener)
        if not self._begin_if_ready():
            self._tell_of_presence(away, listener)

    def leave(self, listener: Listener) -> None:
        away = self._onlookers.away()
        self._onlookers.remove(listener)
        self._silent.discard(listener)
        if not self._pause_for_drop():
            self._tell_of_presence(away, listener)

    def set_silent(self, listener: Listener, silent: bool) -> None:
        """Note that a client's pings have stopped, or started again."""
        if silent:
            self._silent.add(listener)
            self._pause_for_drop()
        elif listener in self._silent:
            self._silent.remove(listener)
            if self._make_up_for_drop(listener):
                self._send_whole_to_all()

    def lose(self, listener: Listener) -> None:
        """It is gone through a failure of ours, so if it played by hand the match waits for it."""
        seat = self._onlookers.seats.get(listener)
        self.leave(listener)
        if self._clock.turn and seat in self._missed():
            self._wait_for_return()

    def await_players(self, patience_ms: int, countdown_ms: int) -> None:
        """Play begins once all who play by hand are here. If they stay away, the match is void."""
        if not self._venue.halted:
            self._countdown_ms = countdown_ms if len(self.row.seats) > 1 else 0
            self._waiting = asyncio.get_running_loop().call_later(patience_ms / 1000, self._end, "void")
            self._begin_if_ready()

    def act(self, listener: Listener, step: int, action: Action) -> None:
        seat, turn, open_step = self._seat_of(listener), self._clock.turn, self.open_step
        if self.row.seats[seat].bot:
            raise RefusedError(Reason.BOT_HAS_SEAT)
        # A late action is played on the next tick, and only turns cannot be answered ahead.
        timely = step == open_step or self._ticks or (not self._turns and step > open_step)
        if not turn or self._clock.expired or not timely or seat not in turn.seats:
            raise RefusedError(Reason.OUT_OF_TURN)
        if why := self._game.check(self._state, seat, action):
            raise RefusedError(Reason.ILLEGAL_ACTION, detail=why)
        self._inbox.put(seat, action, step, open_step)
        if not self._ticks:
            self._step_if_due()

    def set_fallback(self, listener: Listener, step: int, action: Action) -> None:
        """Keep a paused client's unfinished report, which may hold a point, in case the client never goes on."""
        seat = self._seat_of(listener)
        if self._turns or self._ticks:
            raise RefusedError(Reason.ILLEGAL_ACTION, detail="only a game with reports takes a fallback")
        if why := self._game.check(self._state, seat, action):
            raise RefusedError(Reason.ILLEGAL_ACTION, detail=why)
        self._inbox.put_fallback(seat, action, step)

    def resign(self, listener: Listener) -> None:
        seat = self._seat_of(listener)
        if not self._game.resigns:
            raise RefusedError(Reason.CANNOT_RESIGN)
        if self._paused:
            self.pause(listener, False)
        if not self._clock.turn:
            raise RefusedError(Reason.OUT_OF_TURN)
        if self._ticks:
            self._inbox.open[seat] = RESIGN
            self.row.seats[seat].left = True
        elif self._inbox.resign_after_fallback(seat, self.open_step):
            self._step_if_due()
        else:
            self.halt()
            # What else was waiting is not played, or the last report could be judged before its time.
            self._step([RESIGN if number == seat else None for number in range(len(self.row.seats))])

    def pause(self, listener: Listener, paused: bool) -> None:
        if not self._ticks or not self._is_alone(listener):
            raise RefusedError(Reason.CANNOT_PAUSE)
        self._resumes_on_return = False
        if paused and self._clock.turn:
            self._start_pause()
        elif not paused and self._paused:
            self.halt()
            self._open_turn()
        self._send_whole_to_all()

    def stop(self, listener: Listener) -> None:
        """At the wish of its only user."""
        if user_ids_of(self.row.seats) != [listener.user_id]:
            raise RefusedError(Reason.CANNOT_STOP)
        if not self._over:
            self._end("stopped")

    def update_user(self, user: User) -> None:
        """Shows a player's new name to everyone who follows the match."""
        theirs = [seat for seat in self.row.seats if seat.user_id == user.id and seat.player.user != user]
        for seat in theirs:
            seat.player.user = user
        if theirs and self._shown and not self._venue.halted:
            self._send_whole_to_all()

    def halt(self) -> None:
        """Stops the clock and the bots."""
        self._clock.stop()
        for pending in self._waiting, self._paused, self._thinking:
            if pending:
                pending.cancel()
        self._waiting = self._paused = self._thinking = None

    def announce(self, end: Envelope) -> None:
        self._onlookers.dismiss(list(self._onlookers.seats), end)

    def see_off(self, user_id: int) -> None:
        theirs = [listener for listener in self._onlookers.seats if listener.user_id == user_id]
        self._onlookers.dismiss(theirs, Envelope({"type": "left", "match": self.id}))

    def give_up(self) -> None:
        """Another backend has it now."""
        self.halt()
        self._over = True
        self._onlookers.dismiss(list(self._onlookers.seats), None)

    def _seat_of(self, listener: Listener) -> int:
        if (seat := self._onlookers.seats.get(listener)) is None or self.row.seats[seat].left:
            raise RefusedError(Reason.NOT_PLAYING)
        return seat

    def _is_alone(self, listener: Listener) -> bool:
        """Someone who has resigned is let go only by the next tick."""
        staying = user_ids_of(seat for seat in self.row.seats if not seat.left)
        return staying == [listener.user_id] and RESIGN not in self._inbox.open

    def _disconnected(self, turn: Turn) -> list[int]:
        """The seats that act in this turn, and whose people have no working connection."""
        here = {seat for listener, seat in self._onlookers.seats.items() if listener not in self._silent}
        seats = self.row.seats
        return [seat for seat in turn.seats if not (seats[seat].bot or seats[seat].left or seat in here)]

    def _pause_for_drop(self) -> bool:
        """Pause a match with ticks if its only user is disconnected, and so cannot ask. Return whether it did."""
        turn = self._clock.turn
        if not (self._ticks and turn and self._disconnected(turn) and len(user_ids_of(self.row.seats)) == 1):
            return False
        self._start_pause()
        self._resumes_on_return = True
        self._send_whole_to_all()
        return True

    def _make_up_for_drop(self, listener: Listener) -> bool:
        """Resume, or extend the turn, for a player who has reconnected. Return whether the clock changed."""
        seat, turn = self._onlookers.seats.get(listener), self._clock.turn
        if seat is None or self.row.seats[seat].bot:
            return False
        if self._paused and self._resumes_on_return:
            self.halt()
            self._open_turn(self._venue.countdown_ms)
            return True
        to_move = self._turns and turn is not None and seat in turn.seats and self._inbox.open[seat] is None
        return to_move and self._grace.top_up(seat)

    def _start_pause(self) -> None:
        self.halt()
        self._paused = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._pause_ran_out)

    def _pause_ran_out(self) -> None:
        if len(user_ids_of(self.row.seats)) == 1:
            self._end("stopped")
            return
        # Those who have left are still owed their result.
        self.halt()
        self._open_turn()
        self._send_whole_to_all()

    def _missed(self) -> list[int]:
        """Those who are away and have anything to lose by it."""
        away = self._onlookers.away()
        if self._ticks and self.row.inputs:
            return [seat for seat in away if seat in self._game.turn(self._state).seats]
        return away

    def _wait_for_return(self) -> None:
        if self._thinking:
            self._venue.background.spawn(self.bots.start_afresh())
        self.halt()
        self._send_whole_to_all()
        self.await_players(self._venue.return_ms, self._venue.countdown_ms)

    def _begin_if_ready(self) -> bool:
        if not self._waiting or self._missed():
            return False
        self.halt()
        # A client that shows a resumed match step by step needs the time to catch up.
        self._open_turn(self._countdown_ms + len(self.row.inputs) * self._onlookers.pace_ms)
        self._send_whole_to_all()
        if self._turns:  # All may have acted before the wait.
            self._step_if_due()
        return True

    def _open_turn(self, delay_ms: int = 0) -> None:
        turn, seats = self._game.turn(self._state), self.row.seats
        if self._turns:
            self._clock.open(turn, delay_ms, max(turn.pace_ms, self._onlookers.pace_ms))
        elif self._ticks:
            deserted = not self._onlookers.seats and all(seat.bot or seat.left for seat in seats)
            self._clock.tick(turn, delay_ms, _HURRIED_TICK_MS if deserted else turn.pace_ms)
        else:
            played_by = self.row.started_at + timedelta(milliseconds=self.open_step * turn.pace_ms)
            self._clock.open(turn, 0, turn.pace_ms)
            self._clock.pace_ends_in((played_by - now()).total_seconds())
        if self.bots.any and (
            bots := [seat for seat in turn.seats if seats[seat].bot and not self._has_answered(seat)]
        ):
            self._thinking = self._venue.background.spawn(self._ask_bots(bots))

    def _has_answered(self, seat: int) -> bool:
        return self._inbox.open[seat] is not None or self.row.seats[seat].fault is not None

    async def _ask_bots(self, seats: list[int]) -> None:
        actions = None
        try:
            actions = await self.bots.actions(self._state, self.open_step, seats)
        except ServiceDownError:
            log.warning("Match %d is void: its bots could not be run", self.id)
        except Exception:
            log.exception("Match %d is void: asking its bots failed", self.id)
        self._thinking = None
        # A bot whose memory we wiped is not to blame if it then fails.
        if actions is None or any(actions[seat] is None and seat in self.bots.restarted for seat in seats):
            self._end("void")
            return
        for seat, action in actions.items():
            self._inbox.open[seat] = action
        self._step_if_due()

    def _step_if_due(self) -> None:
        clock, actions = self._clock, self._inbox.open
        if not clock.turn or self._thinking:
            return
        for seat in clock.turn.seats:
            if actions[seat] is None and not clock.expired and not self.row.seats[seat].bot:
                return
        if clock.expired and self._excused(clock.turn):
            return
        if clock.expired and not self._ticks:
            for seat in clock.turn.seats:
                self._inbox.use_fallback(seat, self.open_step)
        if clock.paced():
            self._step(actions)

    def _excused(self, turn: Turn) -> bool:
        """Give more time, if a failure of ours or a lost connection may be why someone has not acted."""
        if self._ticks:
            if held := self._venue.standstill.peer_is_late() and self._onlookers.any_player_relayed():
                self._clock.tick(turn, 0, turn.pace_ms)
            return held
        absent = any(self._inbox.open[seat] is None for seat in self._onlookers.away() if seat in turn.seats)
        if absent and not self._venue.reach.held_for(turn.limit_ms / 1000):
            self._wait_for_return()
            return True
        late = [seat for seat in self._disconnected(turn) if self._inbox.open[seat] is None]
        if extended := self._turns and self._grace.wait_for(late, self.open_step):
            self._send_whole_to_all()
        return extended

    def _step(self, actions: list[Action | None]) -> None:
        try:
            if self._ticks:
                self._complete_tick(actions)
            self._state = self._game.step(self._state, actions)
            result = self._game.result(self._state)
        except Exception:
            log.exception("Match %d is void: its rules failed", self.id)
            self._end("void")
            return
        self.row.inputs.append(actions)
        self._venue.turns += 1
        if result:
            self._end(result)
        else:
            self._inbox.turn_to(self.open_step)
            self._open_turn()
        self._onlookers.send_frame(self._state, self._clock.describe(self.open_step))
        if self._ticks and not result:
            for seat, action in zip(self.row.seats, actions, strict=True):
                if action == RESIGN and seat.user_id:
                    self._venue.on_leave(self, seat.user_id)
        if self.row.origin == "test":
            self._onlookers.send_bot_moves()

    def _complete_tick(self, actions: list[Action | None]) -> None:
        acting = self._game.turn(self._state).seats
        for seat, action in enumerate(actions):
            if seat in acting and seat in self._pilots:
                actions[seat] = self._pilots[seat](self._state)
            elif seat not in acting and action != RESIGN:  # Sent ahead, by someone who has gone out since.
                actions[seat] = None

    def _end(self, ending: Ending) -> None:
        self.halt()
        self._over = True
        if not self._shown:
            self._send_whole_to_all()
        self._venue.on_end(self, ending)

    def _tell_of_presence(self, away_before: list[int], changed: Listener) -> None:
        if self._shown and not self._over and not self._venue.halted and self._onlookers.away() != away_before:
            for listener in self._onlookers.seats:
                if listener is not changed:
                    self._send_whole(listener)

    def _send_whole_to_all(self) -> None:
        self._shown = True
        for listener in self._onlookers.seats:
            self._send_whole(listener)

    def _send_whole(self, listener: Listener) -> None:
        turn = self._clock.describe(self.open_step)
        self._onlookers.send_whole(listener, self._state, turn, self._inbox.open, paused=bool(self._paused))
