"""Alpha-beta search with iterative deepening, until the budget is spent.

The snakes move at once, but the search lets the opponent see our move first, so what it promises holds whatever they
do. Nothing else is lost by taking turns: the heads never want the same cell on the same step (see `territory`), so
which moves are fatal is known before either is chosen. That includes swapping heads, as each lands on a neck.
"""

from contextlib import suppress

from games.snake.house.hard.bitboard import AROUND, BIT, exits
from games.snake.house.hard.territory import HORIZON, lead
from games.snake.house.hard.timetable import LENGTH, Timetable

_BUDGET = 10_000
"""How many positions are searched for one move."""

_DEEPEST = LENGTH - HORIZON
_DRAW = 0
_WIN = 100_000
"""The value of a win. The steps that it takes are subtracted, so that a win is hurried and a loss put off."""
_DECIDED = _WIN - LENGTH


class _BudgetSpentError(Exception):
    """The search has visited as many positions as it may."""


class Search:
    """The search for one move. A value at or below `alpha`, or at or above `beta`, is only a bound."""

    def __init__(self, timetable: Timetable) -> None:
        self._timetable = timetable
        self._left = _BUDGET
        self._depth = 0
        # The move that did best in each position, to be tried first when it is met again, as most cut-offs come
        # from that. Values are not kept: bodies on the same cells may leave them in different orders.
        self._best_moves: dict[tuple[int, int, int], int] = {}

    def choose(self, moves: list[int], theirs: int, free: int) -> int:
        """Return the best of `moves`, which are cells for our head."""
        ranked = list(moves)
        lost: set[int] = set()
        # An unfinished round still counts: it began with the best move so far, and only a better one displaced it.
        with suppress(_BudgetSpentError):
            for depth in range(1, _DEEPEST + 1):
                self._depth, best = depth, -_WIN
                for cell in list(ranked):
                    value = self._their_turn(cell, theirs, free ^ BIT[cell], 0, best, _WIN)
                    if value > best:
                        best = value
                        ranked.remove(cell)
                        ranked.insert(0, cell)
                    if value <= -_DECIDED:
                        lost.add(cell)
                if best >= _DECIDED or len(lost) >= len(moves) - 1:
                    break
        return next((cell for cell in ranked if cell not in lost), ranked[0])

    def _our_turn(self, mine: int, theirs: int, free: int, ahead: int, alpha: int, beta: int) -> int:
        self._left -= 1
        if self._left < 0:
            raise _BudgetSpentError
        freed = self._timetable.freed
        free |= freed[ahead]
        if not AROUND[mine] & free:
            return ahead - _WIN if AROUND[theirs] & free else _DRAW
        if not AROUND[theirs] & free:
            return _WIN - ahead
        if ahead == self._depth:
            return lead(mine, theirs, free, freed[ahead : ahead + HORIZON])

        position = mine, theirs, free
        best = -_WIN
        for cell in self._ordered(exits(mine, free), position):
            value = self._their_turn(cell, theirs, free ^ BIT[cell], ahead, alpha, beta)
            best = max(best, value)
            if value > alpha:
                alpha = value
                self._best_moves[position] = cell
                if alpha >= beta:
                    break
        return best

    def _their_turn(self, mine: int, theirs: int, free: int, ahead: int, alpha: int, beta: int) -> int:
        """Return the value of the opponent's best reply. Our head has moved already."""
        position = mine, theirs, free
        worst = _WIN
        for cell in self._ordered(exits(theirs, free), position):
            self._timetable.enter(ahead, BIT[mine] | BIT[cell])
            value = self._our_turn(mine, cell, free ^ BIT[cell], ahead + 1, alpha, beta)
            worst = min(worst, value)
            if value < beta:
                beta = value
                self._best_moves[position] = cell
                if alpha >= beta:
                    break
        self._timetable.undo(ahead)
        return worst

    def _ordered(self, moves: list[int], position: tuple[int, int, int]) -> list[int]:
        if (known := self._best_moves.get(position)) in moves:
            moves.remove(known)
            moves.insert(0, known)
        return moves
