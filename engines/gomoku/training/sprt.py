"""Tests whether one version of the engine is stronger than another."""

import math
from statistics import fmean, pvariance

from engines.gomoku.training.native import Native
from games.gomoku.openings import draw_opening
from games.gomoku.rules import Position, place

_GAIN = 0.52
"""The score that the test tells from 0.5: about 14 Elo."""
_BOUND = math.log(0.95 / 0.05)
_LEAST_PAIRS = 100


def _blacks_score(black: Native, white: Native, nodes: int, seed: int) -> float:
    position = Position(0, tuple((row, column) for row, column in draw_opening(seed)))
    while not any(position.causes):
        position = place(position, (black, white)[position.mover].move(position.stones, nodes))
    return float(position.mover) if position.line else 0.5


def sprt(new: Native, old: Native, nodes: int, seed: int, most_pairs: int) -> str:
    """Play each opening with both colours, until a sequential probability ratio test decides."""
    scores: list[float] = []
    ratio = 0.0
    while len(scores) < most_pairs and abs(ratio) < _BOUND:
        opening = seed * 1_000_000 + len(scores)
        scores.append((_blacks_score(new, old, nodes, opening) + 1 - _blacks_score(old, new, nodes, opening)) / 2)
        if len(scores) >= _LEAST_PAIRS and (variance := pvariance(scores)):
            ratio = len(scores) * (_GAIN - 0.5) * (2 * fmean(scores) - 0.5 - _GAIN) / (2 * variance)
    verdict = "undecided" if abs(ratio) < _BOUND else "stronger" if ratio > 0 else "not stronger"
    return f"{verdict}: {fmean(scores):.1%} over {2 * len(scores)} games, log-likelihood ratio {ratio:.2f}"
