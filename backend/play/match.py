"""One live match: its clock, its pending actions and who is told. It never awaits a socket or the database."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from backend.background import Background
from backend.play.audience import Listener
from backend.play.bot_turns import BotTurns
from backend.play.clock import Standstill, TurnClock
from backend.play.protocol import Envelope, MatchState
from backend.play.seat import Seat, user_ids_of
from backend.play.settlement import Ending
from backend.play.store import MatchRow
from backend.refusals import Reason, RefusedError
from backend.services import ServiceDownError
from games.interface import Action
from games.record import play_through

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Venue:
    """What all the matches of a backend share."""

    background: Background
    standstill: Standstill
    countdown_ms: int
    return_ms: int
    on_end: Callable[["LiveMatch", Ending], None]
    halted: bool = False
    turns: int = 0


class LiveMatch:
    def __init__(self, row: MatchRow, bots: BotTurns, venue: Venue, resumed: bool) -> None:
        self.id, self.row, self.bots = row.id, row, bots
        self._game, self._venue = row.game, venue
        *_, self._state = play_through(row.game, row.setup, row.inputs)
        self._audience: dict[Listener, int | None] = {}
        self._audience_pace = 0
        self._shown, self._over = resumed, False
        self._actions: list[Action | None] = [None] * len(row.seats)
        self._clock = TurnClock(venue.standstill, self._step_if_due, self._send_whole_to_all)
        self._waiting: asyncio.TimerHandle | None = None
        self._countdown_ms = 0
        self._thinking: asyncio.Task[None] | None = None

    @property
    def open_step(self) -> int:
        return len(self.row.inputs) + 1

    def join(self, listener: Listener) -> None:
        self._audience[listener] = _seat_of(self.row.seats, listener.user_id)
        self._audience_pace = max(self._audience_pace, listener.pace_ms)
        if self._shown:
            self._send_whole(listener)
        self._begin_if_ready()

    def leave(self, listener: Listener) -> None:
        self._audience.pop(listener, None)
        if listener.pace_ms:
            self._audience_pace = max((each.pace_ms for each in self._audience), default=0)

    def lose(self, listener: Listener) -> None:
        """It is gone through a failure of ours, so if it played by hand the match waits for it."""
        seat = self._audience.get(listener)
        self.leave(listener)
        if self._clock.turn and seat is not None and not self.row.seats[seat].bot and not self._is_here(seat):
            if self._thinking:
                self.bots.start_afresh()
            self.halt()
            self._send_whole_to_all()
            self.await_players(self._venue.return_ms, self._venue.countdown_ms)

    def await_players(self, patience_ms: int, countdown_ms: int) -> None:
        """Play begins once all who play by hand are here. If they stay away, the match is void."""
        if not self._venue.halted:
            self._countdown_ms = countdown_ms
            self._waiting = asyncio.get_running_loop().call_later(patience_ms / 1000, self._end, "void")
            self._begin_if_ready()

    def act(self, listener: Listener, step: int, action: Action) -> None:
        seat, turn = self._audience.get(listener), self._clock.turn
        if seat is None:
            raise RefusedError(Reason.NOT_PLAYING)
        if self.row.seats[seat].bot:
            raise RefusedError(Reason.BOT_HAS_SEAT)
        if not turn or self._clock.expired or step != self.open_step or seat not in turn.seats:
            raise RefusedError(Reason.OUT_OF_TURN)
        if why := self._game.check(self._state, seat, action):
            raise RefusedError(Reason.ILLEGAL_ACTION, detail=why)
        self._actions[seat] = action
        self._step_if_due()

    def stop(self, listener: Listener) -> None:
        """At the wish of its only user."""
        if user_ids_of(self.row.seats) != [listener.user_id]:
            raise RefusedError(Reason.CANNOT_STOP)
        if not self._over:
            self._end("stopped")

    def halt(self) -> None:
        """Stops the clock and the bots."""
        self._clock.stop()
        for pending in self._waiting, self._thinking:
            if pending:
                pending.cancel()
        self._waiting = self._thinking = None

    def announce(self, end: Envelope) -> None:
        for listener in self._audience:
            listener.post(end)
        self._dismiss_all(ended=True)

    def give_up(self) -> None:
        """Another backend has it now."""
        self.halt()
        self._over = True
        self._dismiss_all(ended=False)

    def _dismiss_all(self, ended: bool) -> None:
        audience, self._audience = self._audience, {}
        for listener in audience:
            listener.dismissed(ended)

    def _is_here(self, seat: int) -> bool:
        return seat in self._audience.values()

    def _begin_if_ready(self) -> None:
        if self._waiting and all(seat.bot or self._is_here(number) for number, seat in enumerate(self.row.seats)):
            self.halt()
            # A client that shows a resumed match step by step needs the time to catch up.
            self._open_turn(self._countdown_ms + len(self.row.inputs) * self._audience_pace)
            self._send_whole_to_all()

    def _open_turn(self, delay_ms: int = 0) -> None:
        turn, seats = self._game.turn(self._state), self.row.seats
        self._actions = [None] * len(seats)
        self._clock.open(turn, delay_ms, max(turn.pace_ms, self._audience_pace))
        if self.bots.any and (bots := [seat for seat in turn.seats if seats[seat].bot]):
            self._thinking = self._venue.background.spawn(self._ask_bots(bots))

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
            self._actions[seat] = action
        self._step_if_due()

    def _step_if_due(self) -> None:
        clock, actions = self._clock, self._actions
        if not clock.turn or self._thinking:
            return
        if not clock.expired:
            for seat in clock.turn.seats:
                if actions[seat] is None and not self.row.seats[seat].bot:
                    return
        if not clock.paced():
            return
        try:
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
            self._open_turn()
        self._send_frames()
        if self.row.origin == "test":
            self._send_bot_moves()

    def _end(self, ending: Ending) -> None:
        self.halt()
        self._over = True
        if not self._shown:
            self._send_whole_to_all()
        self._venue.on_end(self, ending)

    def _send_frames(self) -> None:
        frames: dict[int | None, Envelope] = {}
        step, hides = len(self.row.inputs), self._game.hides
        turn = self._clock.describe(step + 1)
        for listener, seat in self._audience.items():
            viewer = seat if hides else None
            if viewer not in frames:
                view = self._game.view(self._state, viewer)
                frames[viewer] = Envelope({"type": "frame", "match": self.id, "step": step, "view": view, "turn": turn})
            listener.post(frames[viewer])

    def _send_bot_moves(self) -> None:
        """In a test run the author sees the log as it grows. Every seat with a log is theirs."""
        for number, seat in enumerate(self.row.seats):
            if seat.log and seat.log[-1].step == len(self.row.inputs):
                moved = Envelope({"type": "bot_move", "match": self.id, "seat": number, "move": seat.log[-1]})
                for listener, own_seat in self._audience.items():
                    if own_seat is not None:
                        listener.post(moved)

    def _send_whole_to_all(self) -> None:
        self._shown = True
        for listener in self._audience:
            self._send_whole(listener)

    def _send_whole(self, listener: Listener) -> None:
        seat = self._audience[listener]
        whole: MatchState = {
            "type": "match",
            "match": self.id,
            "game": self._game.name,
            "origin": self.row.origin,
            "rated": self.row.rated,
            "players": self.row.players,
            "seat": seat,
            "scene": self._game.scene(self._state),
            "step": len(self.row.inputs),
            "view": self._game.view(self._state, seat),
            "turn": self._clock.describe(self.open_step),
            "pending": self._actions[seat] if seat is not None and self._clock.turn else None,
        }
        listener.post(Envelope(whole, self.row.inputs))


def _seat_of(seats: Sequence[Seat], user_id: int | None) -> int | None:
    """Someone who plays their own bot holds both seats, and acts in the one that is played by hand."""
    own = [number for number, seat in enumerate(seats) if user_id and seat.user_id == user_id]
    return min(own, key=lambda number: seats[number].bot is not None, default=None)
