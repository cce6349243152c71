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

    def put(self, seat: int, action: Action, step: int, open_step: int) -> None:
        if step > open_step + MOST_STEPS_AHEAD:
            raise RefusedError(Reason.OUT_OF_TURN)
        actions = self.open if step <= open_step else self._ahead.setdefault(step, [None] * self._seats)
        if (earlier := actions[seat]) is None:
            actions[seat] = action
        elif earlier != RESIGN:
            actions[seat] = self._game.merge(earlier, action)

    def turn_to(self, step: int) -> None:
        self.open = self._ahead.pop(step, [None] * self._seats)
