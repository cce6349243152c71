"""Fits the network to positions from self-play."""

import numpy as np

from engines.gomoku.training.native import Native, Samples
from engines.gomoku.training.network import Floats, rounded

GENERATIONS = [
    (800, 300, 600, 0.01),
    (1000, 400, 800, 0.01),
    (1200, 500, 1000, 0.01),
    (2500, 700, 2000, 0.01),
    (3500, 1000, 4000, 0.008),
    (5000, 1500, 6000, 0.006),
    (6000, 2000, 8000, 0.005),
]
"""For each: games, nodes for a move, steps of learning and their highest rate."""

_BATCH = 256


def fit(engine: Native, weights: Floats, samples: Samples, steps: int, rate: float, seed: int) -> Floats:
    """Return the weights after `steps` of Adam, whose rate falls from `rate` to 0."""
    random = np.random.default_rng(seed)
    weights, mean, square, losses = weights.copy(), np.zeros_like(weights), np.zeros_like(weights), []
    for step in range(1, steps + 1):
        # The gradient is taken at the rounded weights, since rounding errors add up over 225 points.
        slopes, loss = engine.gradient(rounded(weights), samples[random.integers(len(samples), size=_BATCH)])
        mean += 0.1 * (slopes - mean)
        square += 0.005 * (slopes**2 - square)
        direction = mean / (np.sqrt(square / (1 - 0.995**step)) + 1e-6)
        weights -= rate * min(step / 50, 1 - step / steps) * (direction + 0.01 * weights)
        losses.append(loss)
    print(f"{len(samples):,} positions; losses of score and move: {np.mean(losses[-steps // 5 :], axis=0)}", flush=True)
    return weights
