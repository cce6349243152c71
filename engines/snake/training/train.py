"""Trains the network from nothing by self-play, and writes weights.h: python -m engines.snake.training.train

The first generation plays with the hard bot's evaluation, and each later one with the network so far.
It gives weights like the committed ones, though not the same numbers.
Afterwards, run `python -m engines.snake.training.calibrate` and `python -m engines.build snake`.
"""

import ctypes
import os
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small for threads to help.

import numpy as np
import typer
from numpy.typing import NDArray

from engines.snake.training.network import UNIT, Features, Floats, Network, logistic
from engines.snake.training.player import HARD, SOURCE, Player, start, words_of

_SEED = 100
_HIDDEN, _EPOCHS = 32, 8
_GENERATIONS = ((4000, 200), (4000, 200), (5000, 200), (9000, 250), (8000, 250), (6000, 500))
"""How many matches each plays, and how many positions it searches for a move."""
_REMEMBERED = 3
"""How many generations a network learns from."""
_EXPLORE_ONE_IN = 25
_LAMBDA = 0.7
"""How much of a position's target comes from the next position's, and not from its own search."""


class Match(NamedTuple):
    start: tuple[bytes, int]
    samples: NDArray[np.int16]
    """A row for each step, laid out as `Sample` in player.cpp."""


def self_play(player: Player, seed: int, count: int) -> list[Match]:
    buffer, matches = np.zeros((256, 5), np.int16), []
    for index in range(count):
        words, random = words_of(start(seed, index)), ctypes.c_uint64(seed << 32 | index << 10)
        steps = player.library.self_play(*words, random, player.budget, _EXPLORE_ONE_IN, buffer.ctypes)
        matches.append(Match(words, buffer[:steps].copy()))
    return matches


def features_of(match: Match, player: Player) -> Features:
    features = np.zeros((len(match.samples), 2, player.library.feature_count()), np.int16)
    player.library.describe_match(*match.start, match.samples.ctypes, len(features), features.ctypes)
    return features


def targets_of(match: Match) -> Floats:
    """Return the first seat's expected score before each step."""
    # Each seat's search fears the worst, so the mean of the two is fair.
    chances = logistic((match.samples[:, 2:4] / UNIT).astype(np.float32))
    scores, explored = ((1 + chances[:, 0] - chances[:, 1]) / 2).tolist(), match.samples[:, 4].tolist()
    for step in reversed(range(len(scores) - 1)):
        if not explored[step]:
            scores[step] += _LAMBDA * (scores[step + 1] - scores[step])
    return np.array(scores, np.float32)


def main() -> None:
    """Train the network from nothing, in some minutes. Each generation overwrites weights.h."""
    generations: list[list[Match]] = []
    for number, (count, budget) in enumerate(_GENERATIONS):
        player = Player(budget, () if number else HARD)
        generations.append(self_play(player, _SEED + number, count))
        matches = [match for generation in generations[-_REMEMBERED:] for match in generation]
        features = np.concatenate([features_of(match, player) for match in matches])
        targets = np.concatenate([targets_of(match) for match in matches])
        network = Network(features.shape[2], _HIDDEN, np.random.default_rng(_SEED))
        error = network.train(features, targets, _EPOCHS)
        network.write(SOURCE / "weights.h")
        print(f"generation {number}: {len(targets)} positions, mean squared error {error:.5f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
