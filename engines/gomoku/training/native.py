"""The engine and the gradient of its network, compiled for this machine."""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engines.gomoku.training.network import Floats, whole
from games.gomoku.rules import Point

_LONGEST_GAME = 140
_SAMPLE = np.dtype(
    [
        ("stones", "u1", _LONGEST_GAME),
        ("count", "u1"),
        ("best_move", "u1"),
        ("score", "i2"),
        ("target", "f4"),
        ("result", "f4"),
    ]
)
Samples = NDArray[np.void]
"""An array of `Sample` in self_play.h."""

_OPTIONS = ["-std=c++20", "-O3", "-ffast-math", "-fno-strict-aliasing", "-shared", "-fPIC", "-fvisibility=hidden"]


def _address(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


class Native:
    """The engine whose source is in `folder`, compiled by g++."""

    def __init__(self, folder: Path, options: Sequence[str] = ()) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            library = f"{scratch}/native.so"
            subprocess.run(["g++", *_OPTIONS, *options, folder / "training/native.cpp", "-o", library], check=True)
            self._library = ctypes.CDLL(library)

    def use(self, weights: Floats) -> None:
        numbers = whole(weights)
        self._library.set_weights(_address(numbers))

    def move(self, stones: Sequence[Point], nodes: int) -> Point:
        points = bytes(16 * row + column for row, column in stones)
        return divmod(int(self._library.choose(points, len(points), nodes)), 16)

    def self_play(self, seed: int, games: int, nodes: int) -> Samples:
        buffer, played = np.zeros(2 * _LONGEST_GAME, _SAMPLE), []
        for game in range(games):
            count = self._library.self_play(ctypes.c_uint64(seed << 32 | game), nodes, _address(buffer))
            played.append(buffer[:count].copy())
        return np.concatenate(played)

    def gradient(self, weights: Floats, samples: Samples) -> tuple[Floats, Floats]:
        """Return the mean gradient, and the mean losses of the score and of the best move."""
        slopes, losses = np.zeros_like(weights), np.zeros(2, np.float32)
        self._library.add_gradient(
            _address(weights), _address(samples), len(samples), _address(slopes), _address(losses)
        )
        return slopes / np.float32(len(samples)), losses / np.float32(len(samples))
