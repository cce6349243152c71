"""The interface between a live match and its timing."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from backend.infra.errors import Reason, RefusedError
from backend.live.context import MatchContext
from backend.live.models import Ending, MatchData
from backend.live.pending_actions import PendingActions
from backend.live.subscribers import Subscribers
from backend.live.timing.clock import TurnClock
from games.interface import RESIGN, Action, Turn


class MatchForTiming(Protocol):
    """The parts of LiveMatch that its timing uses."""

    id: int
    data: MatchData
    state: Any
    context: MatchContext
    subscribers: Subscribers
    pending: PendingActions
    open_step: int

    def open_turn(self, delay_ms: int = 0) -> None: ...

    def step_if_due(self) -> None: ...

    def step(self, actions: list[Action | None]) -> bool: ...

    def halt(self) -> None: ...

    def wait_for_return(self) -> None: ...

    def end(self, ending: Ending) -> None: ...

    def broadcast_state(self) -> None: ...


class MatchTiming(ABC):
    """Decides when a match steps. The defaults suit a game whose steps wait for its players."""

    waits_for_actions = True
    """Whether an action can make a step due, so that the match looks at once."""
    resigns_while_waiting = False
    """Whether a player may resign while the match waits for others to connect."""

    def __init__(self, match: MatchForTiming, clock: TurnClock) -> None:
        self._match, self._clock = match, clock

    @property
    def paused(self) -> bool:
        return False

    @abstractmethod
    def start_clock(self, turn: Turn, delay_ms: int) -> None:
        """Start the clock for a new step, after a countdown of `delay_ms`."""

    @abstractmethod
    def accepts_other_step(self, step: int) -> bool:
        """Whether to take an action for a step that is not the open one."""

    def play(self, actions: list[Action | None]) -> None:
        """Play the step that is due."""
        self._match.step(actions)

    def stop(self) -> None:
        """Stop the clock and every timer."""
        self._clock.stop()

    def missing_seats(self) -> list[int]:
        """Return the seats whose people are not connected, and for whom the match must wait before it begins."""
        return self._match.subscribers.seats_without_socket()

    def resign(self, seat: int) -> None:
        match = self._match
        match.halt()
        # No other pending action is played, or a report could be judged before its time.
        match.step([RESIGN if number == seat else None for number in range(len(match.data.seats))])

    def set_paused(self, user_id: int | None, paused: bool) -> None:
        raise RefusedError(Reason.CANNOT_PAUSE)

    def set_fallback(self, seat: int, step: int, action: Action) -> None:
        raise RefusedError(
            Reason.ILLEGAL_ACTION,
            detail="only a game with reports takes a fallback",
            detail_zh="只有按上报计时的游戏才接受 fallback",
        )

    def on_begin(self) -> None:  # noqa: B027
        """React to play beginning or resuming, once everyone is connected."""

    def on_players_missing(self) -> None:
        """React to the wait for `missing_seats` running out."""
        self._match.end("void")

    def on_disconnect(self) -> bool:
        """React to a lost connection. Return whether that sent everyone the match again."""
        return False

    def on_reconnect(self, seat: int) -> bool:
        """React to a player's return. Return whether the clock changed."""
        return False

    def on_expiry(self, turn: Turn) -> bool:
        """React to the time running out. Return True if the step is put off.

        Nobody loses on time while they are away if the cluster failed during the turn, as they may have tried to
        come back.
        """
        match = self._match
        absent = any(
            match.pending.open[seat] is None for seat in match.subscribers.seats_without_socket() if seat in turn.seats
        )
        if locked_out := absent and not match.context.cluster.healthy_for(turn.limit_ms / 1000):
            match.wait_for_return()
        return locked_out
