"""The easy bot: moves at random, and looks just one cell past its move."""

import zlib

from games.chance import Chance
from games.interface import Json
from games.snake.board import Cell, neighbour


def move(state: Json) -> int:
    taken = {tuple(cell) for cell in (*state["you"], *state["opponent"])}

    def exits(cell: Cell) -> list[int]:
        around = enumerate(neighbour(cell, direction) for direction in range(4))
        return [direction for direction, (r, c) in around if not state["walls"][r][c] and (r, c) not in taken]

    head = tuple(state["you"][0])
    safe = exits(head)
    open_ended = [direction for direction in safe if exits(neighbour(head, direction))]
    return Chance(zlib.crc32(state["classic"].encode())).pick(open_ended or safe or [0])
