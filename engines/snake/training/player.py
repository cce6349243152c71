"""Builds the engine as a native library, and plays matches with it."""

import ctypes
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from games.snake.game import Snake
from games.snake.house.champion import encode
from games.snake.rules import Position

SOURCE = Path(__file__).parent.parent
GAME = Snake()
_PLAIN_SEARCH = (
    ".cost_of_choice={0,3,3,3,3},.deepest_pruning=0,.reduction=0,.shut_in_depth=999,.contempt=0,.hopeless=-WIN"
)
HARD = ('-DEVALUATION="training/hard.h"', f"-DTUNING={_PLAIN_SEARCH}")
"""Compiler options for a player like the hard bot: its evaluation, in a search without pruning."""
_COMPILER = [sys.executable, "-m", "ziglang", "cc", "-x", "c++", "-std=c++20", "-O3", "-shared", "-fno-exceptions"]


class Player:
    """The engine in `source`, built with these compiler options, which visits `budget` positions a move."""

    def __init__(self, budget: int, options: Sequence[str] = (), source: Path = SOURCE) -> None:
        self.budget = budget
        self.seconds = 0.0
        """The CPU time of its moves so far."""
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder) / "player.so"
            subprocess.run([*_COMPILER, *options, source / "training/player.cpp", "-o", library], check=True)
            self.library = ctypes.CDLL(str(library))

    def move(self, position: Position, seat: int) -> int:
        words, started = words_of(position), time.process_time()
        move = self.library.choose(*words, seat, self.budget)
        self.seconds += time.process_time() - started
        return int(move)


def words_of(position: Position) -> tuple[bytes, int]:
    """Return the two arguments by which the library takes a position."""
    words = encode(position.steps, position.walls, *position.bodies)
    return bytes((ctypes.c_int * len(words))(*words)), len(words)


def start(seed: int, index: int) -> Position:
    """Return the start of one match of a run."""
    return GAME.start(seed * 1_000_000 + index, 2, {})


def play(position: Position, first: Player, second: Player) -> Iterator[Position]:
    """Play a match, and yield the position after each step."""
    while not GAME.result(position):
        position = GAME.step(position, [first.move(position, 0), second.move(position, 1)])
        yield position


def first_seats_score(end: Position) -> float:
    return 0.5 if all(end.causes) else float(not end.causes[0])
