"""The actions that a match has been sent and has not yet played."""

from typing import Any

from backend.refusals import Reason, RefusedError
from games.interface import RESIGN, Action, Game

MOST_STEPS_AHEAD = 40


class Inbox:
    def __init__(self, game: Game[Any], seats: int) -> None:
        self._game, self._seats = game, seats
        self.open: list[Action | None] = [None] * seats
        """For the step being decided."""
        self._ahead: dict[int, list[Action | None]] = {}
        self._fallbacks: dict[int, tuple[int, Action]] = {}
        """By seat: a step, and what to play on it if no action comes."""

    def put(self, seat: int, action: Action, step: int, open_step: int) -> None:
        if step > open_step + MOST_STEPS_AHEAD:
            raise RefusedError(Reason.OUT_OF_TURN)
        actions = self.open if step <= open_step else self._ahead.setdefault(step, [None] * self._seats)
        if (earlier := actions[seat]) is None:
            actions[seat] = action
        elif earlier != RESIGN:
            actions[seat] = self._game.merge(earlier, action)

    def put_fallback(self, seat: int, action: Action, step: int) -> None:
        self._fallbacks[seat] = step, action

    def use_fallback(self, seat: int, open_step: int) -> None:
        """Make the seat's fallback its action, if it has one for this step and no action."""
        step, action = self._fallbacks.get(seat, (0, None))
        if step == open_step and self.open[seat] is None:
            self.open[seat] = action

    def resign_after_fallback(self, seat: int, open_step: int) -> bool:
        """Queue the seat's fallback and then its resignation. Return False if no fallback follows its actions."""
        step = open_step
        while (actions := self.open if step == open_step else self._ahead.get(step)) and actions[seat] is not None:
            step += 1
        fallback_step, action = self._fallbacks.get(seat, (0, None))
        if fallback_step != step or step >= open_step + MOST_STEPS_AHEAD:
            return False
        self.put(seat, action, step, open_step)
        self.put(seat, RESIGN, step + 1, open_step)
        return True

    def turn_to(self, step: int) -> None:
        self.open = self._ahead.pop(step, [None] * self._seats)
