# A Gomoku bot. move() is called on each of your turns, and what you print goes to your log.
#
#   state["board"]   15 rows of 15 numbers: 0 empty, 1 yours, 2 the opponent's
#   state["stones"]  every stone as [row, column], in the order played
#   state["black"]   whether you are black, who moves first

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]
WORTH = [1, 10, 100, 1000, 100000]


def move(state):
    """Take the point that does most for your lines and against the opponent's."""
    board = state["board"]
    empty = [(row, column) for row in range(15) for column in range(15) if not board[row][column]]
    return max(empty, key=lambda point: 2 * worth(board, *point, 1) + worth(board, *point, 2))


def worth(board, row, column, side):
    """Add up every five points in a line through this one that the side could still fill."""
    total = 0
    for down, right in DIRECTIONS:
        for first in range(-4, 1):
            points = [(row + down * step, column + right * step) for step in range(first, first + 5)]
            stones = [board[r][c] for r, c in points if 0 <= r < 15 and 0 <= c < 15]
            if stones.count(0) + stones.count(side) == 5:
                total += WORTH[stones.count(side)]
    return total
