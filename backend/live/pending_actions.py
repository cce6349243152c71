"""The actions that a match has been sent and has not yet played."""

from typing import Any

from backend.infra.errors import Reason, RefusedError
from games.interface import RESIGN, Action, Game

MOST_STEPS_AHEAD = 40


class PendingActions:
    """Holds each seat's action for the open step, and those sent ahead for later steps."""

    def __init__(self, game: Game[Any], seats: int) -> None:
        self._game, self._seats = game, seats
        self.open: list[Action | None] = [None] * seats
        """Each seat's action for the step that is being decided."""
        self._ahead: dict[int, list[Action | None]] = {}

    def put(self, seat: int, action: Action, step: int, open_step: int) -> None:
        if step > open_step + MOST_STEPS_AHEAD:
            raise RefusedError(Reason.OUT_OF_TURN)
        actions = self.open if step <= open_step else self._ahead.setdefault(step, [None] * self._seats)
        if (earlier := actions[seat]) is None:
            actions[seat] = action
        elif earlier != RESIGN:
            actions[seat] = self._game.merge(earlier, action)

    def first_step_without_action(self, seat: int, open_step: int) -> int:
        step = open_step
        while (actions := self.open if step == open_step else self._ahead.get(step)) and actions[seat] is not None:
            step += 1
        return step

    def advance_to(self, step: int) -> None:
        """Make this step the open one."""
        self.open = self._ahead.pop(step, [None] * self._seats)
