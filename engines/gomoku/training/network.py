"""The network's weights as one array, in the order of `WeightsOf` in network.h."""

import math
import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

CHANNELS, HIDDEN, DISTANCES = 16, 16, 6
_PARTS = {
    "shapes": ((256, CHANNELS), 64),
    "hidden": ((HIDDEN, 2, CHANNELS), 256),
    "hidden_bias": ((HIDDEN,), 256),
    "output": ((HIDDEN,), 256),
    "policy": ((2, 2, CHANNELS), 256),
    "distance": ((2, DISTANCES, DISTANCES), 256),
}
"""Each part's dimensions, and the whole number that stands for 1 in the engine."""

_SCALES = np.concatenate([np.full(math.prod(shape), scale, np.float32) for shape, scale in _PARTS.values()])


def _split(weights: NDArray[Any]) -> dict[str, NDArray[Any]]:
    ends = np.cumsum([math.prod(shape) for shape, _ in _PARTS.values()])
    return {
        name: part.reshape(_PARTS[name][0]) for name, part in zip(_PARTS, np.split(weights, ends[:-1]), strict=True)
    }


def first_weights(seed: int) -> Floats:
    """Return small random weights, with one channel that prefers longer shapes so that self-play can start."""
    weights = np.random.default_rng(seed).normal(0, 0.05, len(_SCALES)).astype(np.float32)
    parts = _split(weights)
    worth = np.array([0, 0, 0, 0, 0.05, 0.08, 0.2, 0.25, 0.3, 0.3, 0.35, 0.8, 1, 0.9, 2, 3])
    parts["shapes"][:, 0] = np.tile(worth, 16)
    parts["policy"][:, :, 0] = 4, 3
    parts["hidden"][:2, :, 0] = (1.2, -1), (-1.2, 1)
    parts["output"][:2] = 1, -1
    return weights


def whole(weights: Floats) -> NDArray[np.int16]:
    return np.asarray(np.rint(weights * _SCALES), np.int16)


def rounded(weights: Floats) -> Floats:
    """Return the values that the engine would use."""
    return np.asarray(whole(weights) / _SCALES, np.float32)


def write(weights: Floats, path: Path) -> None:
    """Write the weights as a C++ initialiser."""
    lines = ["// Written by `python -m engines.gomoku.training`. Do not edit."]
    for name, part in _split(whole(weights)).items():
        lines += [f"// {name}", *textwrap.wrap(f"{part.tolist()},".translate(str.maketrans("[]", "{}")), 120)]
    path.write_text("\n".join(lines) + "\n")
