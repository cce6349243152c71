"""The hard bot: searches both snakes' moves some steps ahead, and steers for the best territory.

Read it in this order:

- `bitboard`: a set of cells as one integer.
- `timetable`: when the tails will free each cell.
- `territory`: what a position is worth.
- `search`: alpha-beta over both snakes' moves.
- `pocket`: how to last longest when shut in.

Work is counted in positions and never timed, so a state gets the same answer on every machine.
"""

from games.interface import Json
from games.snake.house.hard.bitboard import OFFSETS, exits, index_of, open_cells
from games.snake.house.hard.pocket import lasting_moves
from games.snake.house.hard.search import Search
from games.snake.house.hard.timetable import Timetable


def move(state: Json) -> int:
    you, opponent = ([index_of(cell) for cell in state[side]] for side in ("you", "opponent"))
    timetable = Timetable(you, opponent, state["step"])
    free = open_cells(state["walls"], you + opponent) | timetable.freed[0]
    mine, theirs = you[0], opponent[0]

    moves = exits(mine, free)
    if not moves:
        return 0
    if len(moves) > 1:
        moves = lasting_moves(moves, mine, theirs, free, timetable)
    best = Search(timetable).choose(moves, theirs, free) if len(moves) > 1 else moves[0]
    return OFFSETS.index(best - mine)
