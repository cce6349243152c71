"""One live match: its clock, its pending actions and who is told. It never awaits a socket or the database."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

from backend.background import Background
from backend.play.bot_turns import BotTurns
from backend.play.clock import Standstill, TurnClock
from backend.play.connection import Connection
from backend.play.protocol import Envelope, OpenTurn
from backend.play.seat import Seat
from backend.play.settlement import Ending
from backend.play.store import MatchRow
from backend.refusals import Reason, RefusedError
from backend.services import ServiceDownError
from games.interface import Action
from games.record import play_through

log = logging.getLogger(__name__)


class LiveMatch:
    def __init__(
        self,
        row: MatchRow,
        bots: BotTurns,
        background: Background,
        standstill: Standstill,
        on_end: Callable[["LiveMatch", Ending], None],
    ) -> None:
        self.row, self.bots = row, bots
        self.audience: dict[Connection, int | None] = {}
        self._begun = self._over = False
        self._game, self._background, self._on_end = row.game, background, on_end
        *_, self._state = play_through(row.game, row.setup, row.inputs)
        self._standstill = standstill
        self._actions: list[Action | None] = [None] * len(row.seats)
        self._clock: TurnClock | None = None
        """None while no turn is open."""
        self._waiting: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Task[None] | None = None

    @property
    def open_step(self) -> int:
        return len(self.row.inputs) + 1

    def join(self, connection: Connection) -> None:
        self.audience[connection] = _seat_of(self.row.seats, connection.login.user.id)
        self._send_whole(connection)

    def watch(self, connection: Connection) -> None:
        self.audience[connection] = None
        self._send_whole(connection)

    def ready_to_resume(self) -> bool:
        if self._begun or self._over:
            return False
        here = set(self.audience.values())
        return all(seat.bot or number in here for number, seat in enumerate(self.row.seats))

    def wait_for_players(self, seconds: float) -> None:
        self._waiting = asyncio.get_running_loop().call_later(seconds, self._end, "void")

    def begin(self, countdown_ms: int, newcomers: Sequence[Connection] = ()) -> None:
        for connection in newcomers:
            self.audience[connection] = _seat_of(self.row.seats, connection.login.user.id)
        self._begun = True
        # A client that shows a resumed match step by step needs the time to catch up.
        self._open_turn(countdown_ms + len(self.row.inputs) * self._audience_pace())
        self._send_whole_to_all()

    def act(self, connection: Connection, step: int, action: Action) -> None:
        seat = self.audience.get(connection)
        if seat is None:
            raise RefusedError(Reason.NOT_PLAYING)
        if self.row.seats[seat].bot:
            raise RefusedError(Reason.BOT_HAS_SEAT)
        clock = self._clock
        if not clock or clock.expired or step != self.open_step or seat not in clock.turn.seats:
            raise RefusedError(Reason.OUT_OF_TURN)
        if why := self._game.check(self._state, seat, action):
            raise RefusedError(Reason.ILLEGAL_ACTION, detail=why)
        self._actions[seat] = action
        self._step_if_due()

    def stop(self) -> None:
        """At the wish of its only user."""
        if len({seat.user_id for seat in self.row.seats} - {None}) > 1:
            raise RefusedError(Reason.CANNOT_STOP)
        if not self._over:
            self._end("stopped")

    def halt(self) -> None:
        """Stops the clock and the bots."""
        if self._clock:
            self._clock.stop()
            self._clock = None
        if self._waiting:
            self._waiting.cancel()
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def _open_turn(self, delay_ms: int = 0) -> None:
        self.halt()
        turn = self._game.turn(self._state)
        self._actions = [None] * len(self._actions)
        pace_ms = max(turn.pace_ms, self._audience_pace())
        self._clock = TurnClock(turn, delay_ms, pace_ms, self._standstill, self._step_if_due, self._send_whole_to_all)
        if bots := [seat for seat in turn.seats if self.row.seats[seat].bot]:
            self._thinking = self._background.spawn(self._ask_bots(bots))

    def _audience_pace(self) -> int:
        return max((connection.pace_ms for connection in self.audience), default=0)

    async def _ask_bots(self, seats: list[int]) -> None:
        actions = None
        try:
            actions = await self.bots.actions(self._state, self.open_step, seats)
        except ServiceDownError:
            log.warning("Match %d is void: its bots could not be run", self.row.id)
        except Exception:
            log.exception("Match %d is void: asking its bots failed", self.row.id)
        self._thinking = None
        # A bot whose memory we wiped is not to blame if it then fails.
        if actions is None or any(actions[seat] is None and seat in self.bots.restarted for seat in seats):
            self._end("void")
            return
        for seat, action in actions.items():
            self._actions[seat] = action
        self._step_if_due()

    def _step_if_due(self) -> bool:
        clock, seats = self._clock, self.row.seats
        if not clock or not clock.paced or self._thinking:
            return False
        if not clock.expired and any(self._actions[seat] is None and not seats[seat].bot for seat in clock.turn.seats):
            return False
        try:
            self._state = self._game.step(self._state, self._actions)
            result = self._game.result(self._state)
        except Exception:
            log.exception("Match %d is void: its rules failed", self.row.id)
            self._end("void")
            return True
        self.row.inputs.append(self._actions)
        if result:
            self._end(result)
        else:
            self._open_turn()
        self._send_frames()
        if self.row.origin == "test":
            self._send_bot_moves()
        return True

    def _end(self, ending: Ending) -> None:
        self.halt()
        self._over = True
        self._on_end(self, ending)

    def _send_frames(self) -> None:
        frames: dict[int | None, Envelope] = {}
        step, turn = len(self.row.inputs), self._open()
        for connection, seat in self.audience.items():
            viewer = seat if self._game.hides else None
            if viewer not in frames:
                view = self._game.view(self._state, viewer)
                frames[viewer] = Envelope(
                    {"type": "frame", "match": self.row.id, "step": step, "view": view, "turn": turn}
                )
            connection.post(frames[viewer])

    def _send_bot_moves(self) -> None:
        """In a test run the author sees the log as it grows. Every seat with a log is theirs."""
        for connection in (each for each, seat in self.audience.items() if seat is not None):
            for number, seat in enumerate(self.row.seats):
                if seat.log and seat.log[-1].step == len(self.row.inputs):
                    connection.send({"type": "bot_move", "match": self.row.id, "seat": number, "move": seat.log[-1]})

    def _send_whole_to_all(self) -> None:
        for connection in self.audience:
            self._send_whole(connection)

    def _send_whole(self, connection: Connection) -> None:
        seat = self.audience[connection]
        pending: Any = self._actions[seat] if seat is not None and self._clock else None
        connection.send(
            {
                "type": "match",
                "match": self.row.id,
                "game": self._game.name,
                "origin": self.row.origin,
                "rated": self.row.rated,
                "players": [each.player for each in self.row.seats],
                "seat": seat,
                "scene": self._game.scene(self._state),
                "step": len(self.row.inputs),
                "view": self._game.view(self._state, seat),
                "turn": self._open(),
                "pending": pending,
            }
        )

    def _open(self) -> OpenTurn | None:
        return self._clock.describe(self.open_step) if self._clock else None


def _seat_of(seats: Sequence[Seat], user_id: int) -> int | None:
    """Someone who plays their own bot holds both seats, and acts in the one that is played by hand."""
    own = [number for number, seat in enumerate(seats) if seat.user_id == user_id]
    return min(own, key=lambda number: seats[number].bot is not None, default=None)
