"""Turns the `state` that a bot's `move` is given into the observation of the training environments.

It needs only numpy, so a copy works inside a bot, where `kob` is not installed. The environments call these same
functions, so a network sees in play exactly what it saw in training.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Observation = dict[str, NDArray[np.int8]]

SNAKE_SHAPE = (6, 13, 14)
GOMOKU_SHAPE = (3, 15, 15)

_COLUMNS = SNAKE_SHAPE[2]
_CELLS = SNAKE_SHAPE[1] * _COLUMNS
_YOUR_HEAD, _YOUR_BODY, _OPPONENT_HEAD, _OPPONENT_BODY = (plane * _CELLS for plane in range(1, 5))
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_OTHER_PLANES = [bytes(4 * _CELLS) + bytes([grows]) * _CELLS for grows in (False, True)]
_INT8 = np.dtype(np.int8)
# Indexed by a bit for each safe move. A trapped snake must still move, so it may take any.
_MASKS = [np.array([(safe or 15) >> move & 1 for move in range(4)], _INT8) for safe in range(16)]
_MOVES = ((1, -_COLUMNS), (2, 1), (4, _COLUMNS), (8, -1))


def snake(state: dict[str, Any]) -> Observation:
    """Return six planes, and a mask of the moves that are not certain to crash.

    The planes are the walls, your head, your body, the opponent's head and body, and whether the snakes grow on this
    step. A body's cells count up from 1 at its tail.
    """
    # A flat bytearray, since numpy takes several times as long to set a few cells.
    grows = state["grows"]
    cells = bytearray(state["classic"][:_CELLS].encode().translate(_FROM_DIGITS) + _OTHER_PLANES[grows])
    you, opponent = state["you"], state["opponent"]
    count = len(you)
    for row, column in you:
        cells[row * _COLUMNS + column + _YOUR_BODY] = count
        count -= 1
    count = len(opponent)
    for row, column in opponent:
        cells[row * _COLUMNS + column + _OPPONENT_BODY] = count
        count -= 1
    row, column = opponent[0]
    cells[row * _COLUMNS + column + _OPPONENT_HEAD] = 1
    row, column = you[0]
    head = row * _COLUMNS + column
    cells[head + _YOUR_HEAD] = 1

    safe, leaving = 0, 0 if grows else 1
    if not cells[head]:  # After a crash into the outer wall, a move would leave the board.
        for bit, offset in _MOVES:
            near = head + offset
            if not cells[near] and cells[near + _YOUR_BODY] <= leaving and cells[near + _OPPONENT_BODY] <= leaving:
                safe += bit
    return {"observation": np.ndarray(SNAKE_SHAPE, _INT8, cells), "action_mask": _MASKS[safe].copy()}


def gomoku(state: dict[str, Any]) -> Observation:
    """Return three planes, and a mask of the empty points, row by row.

    The planes are your stones, the opponent's stones, and whether you are black.
    """
    board = np.array(state["board"], _INT8)
    planes = np.array([board == 1, board == 2, np.full(board.shape, state["black"])], _INT8)
    return {"observation": planes, "action_mask": (board == 0).astype(_INT8).ravel()}
