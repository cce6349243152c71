"""How to last longest when shut in: fill the pocket, until a tail opens it or for as long as possible.

The opponent can't get in, so their moves are left out, and the same work sees far further than `search` does.
"""

from games.snake.house.hard.bitboard import AROUND, BIT, exits, spread
from games.snake.house.hard.timetable import Timetable

_LONG_ENOUGH = 24
"""A snake that lasts this many steps is taken to be safe."""
_BUDGET = 1000
"""How many positions are searched for each candidate move."""


def lasting_moves(moves: list[int], mine: int, theirs: int, free: int, timetable: Timetable) -> list[int]:
    """Return those of `moves` that survive longest, or all of them if the opponent still matters."""
    if _room(mine, free) & AROUND[theirs]:
        return moves
    # If they are short of room too, taking their way out may matter more than our own.
    if all(_lifetime(cell, free, timetable) < _LONG_ENOUGH for cell in exits(theirs, free)):
        return moves
    lifetimes = {cell: _lifetime(cell, free, timetable) for cell in moves}
    longest = max(lifetimes.values())
    return [cell for cell in moves if lifetimes[cell] == longest]


def _room(head: int, free: int) -> int:
    """Return the free cells that can be reached from `head`."""
    room, front = 0, BIT[head]
    while front := spread(front) & free & ~room:
        room |= front
    return room


def _lifetime(first: int, free: int, timetable: Timetable) -> int:
    """Return the most steps that a snake can last after moving to `first`, or _LONG_ENOUGH if the budget runs out."""
    left = _BUDGET

    def walk(cell: int, free: int, ahead: int) -> int:
        nonlocal left
        left -= 1
        longest = ahead + 1
        if longest == _LONG_ENOUGH or left < 0:
            return _LONG_ENOUGH
        timetable.enter(ahead, BIT[cell])
        free = free ^ BIT[cell] | timetable.freed[ahead + 1]
        for following in exits(cell, free):
            longest = max(longest, walk(following, free, ahead + 1))
            if longest == _LONG_ENOUGH:
                break
        timetable.undo(ahead)
        return longest

    return walk(first, free, 0)
