"""Gomoku's rules: where a stone may go, and whether it ends the match."""

from collections.abc import Collection
from dataclasses import dataclass

from games.bilingual import Bilingual

SIZE = 15
FIVE = 5
CENTRE = (SIZE // 2, SIZE // 2)
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))

Point = tuple[int, int]
"""A point of the board, as (row, column)."""


@dataclass(frozen=True, slots=True)
class Position:
    """The state of a Gomoku match."""

    tiebreak: int
    """A seed for bots to break ties with. The rules never read it."""
    stones: tuple[Point, ...] = ()
    """The stones in the order played, so black's are at the even indexes."""
    opening_stones: int = 0
    """How many of the stones were on the board at the start."""
    line: tuple[Point, ...] | None = None
    """The winning line, if there is one."""
    causes: tuple[str | None, str | None] = (None, None)

    @property
    def mover(self) -> int:
        return len(self.stones) % 2

    @property
    def steps(self) -> int:
        return len(self.stones) - self.opening_stones


def on_board(row: int, column: int) -> bool:
    return 0 <= row < SIZE and 0 <= column < SIZE


def why_illegal(position: Position, point: object) -> str | None:
    """Return why no stone can be placed on `point`, or None if one can."""
    if not isinstance(point, list | tuple) or len(point) != 2 or any(type(number) is not int for number in point):
        return Bilingual("a move is [row, column], two whole numbers", "走法应是 [行, 列] 两个整数")
    if not on_board(*point):
        return Bilingual(f"rows and columns run from 0 to {SIZE - 1}", f"行和列的范围是 0 到 {SIZE - 1}")
    if tuple(point) in position.stones:
        return Bilingual(f"row {point[0]}, column {point[1]} is taken", f"[{point[0]}, {point[1]}] 已经有棋子")
    return None


def place(position: Position, point: Point) -> Position:
    stones = (*position.stones, point)
    causes: tuple[str | None, str | None] = (None, None)
    if line := _winning_run(set(stones[position.mover :: 2]), point):
        causes = ("five", None) if position.mover else (None, "five")
    elif len(stones) == SIZE * SIZE:
        causes = ("full", "full")
    return Position(position.tiebreak, stones, position.opening_stones, line, causes)


def _winning_run(own: Collection[Point], point: Point) -> tuple[Point, ...] | None:
    """Return the whole winning line through `point`, if any. Of two made at once, it is the longer."""
    run = max((_run(own, point, direction) for direction in DIRECTIONS), key=len)
    return run if len(run) >= FIVE else None


def _run(own: Collection[Point], point: Point, direction: Point) -> tuple[Point, ...]:
    (row, column), (down, right) = point, direction
    while (row - down, column - right) in own:
        row, column = row - down, column - right
    run = []
    while (row, column) in own:
        run.append((row, column))
        row, column = row + down, column + right
    return tuple(run)
