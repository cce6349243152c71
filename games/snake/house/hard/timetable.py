"""When the tails will free each cell.

That depends on the step alone, not on the moves, so a search needs no bodies: just two heads and the free cells.
"""

from collections.abc import Sequence

from games.snake.house.hard.bitboard import BIT
from games.snake.rules import grows

LENGTH = 64
"""How many steps a timetable covers. Steps are counted `ahead`, from 0 for the one being decided."""


class Timetable:
    """The cells that the tails free on each of the coming steps."""

    def __init__(self, you: Sequence[int], opponent: Sequence[int], step: int) -> None:
        """Build it from the two bodies, which are head first and always equally long."""
        self.freed = [0] * (LENGTH + 1)
        """For each step, the cells that a head may enter from then on. The last entry stands for all later steps."""
        sliding = [ahead for ahead in range(LENGTH) if not grows(step + ahead)]
        for ahead, mine, theirs in zip(sliding, reversed(you), reversed(opponent), strict=False):
            self.freed[ahead] = BIT[mine] | BIT[theirs]
        later = sliding[len(you) :]
        self._freed_again = later + [LENGTH] * (LENGTH - len(later))

    def enter(self, ahead: int, cells: int) -> None:
        """Record that heads take these cells on this step, so that the tails free them later."""
        self.freed[self._freed_again[ahead]] = cells

    def undo(self, ahead: int) -> None:
        self.freed[self._freed_again[ahead]] = 0
