"""Tests whether a change makes the engine stronger, by a sequential probability ratio test.

python -m engines.snake.training.sprt --option=-DTUNING=.reduction=0    # against the engine as it is
python -m engines.snake.training.sprt --base ../before/engines/snake    # against another checkout
python -m engines.snake.training.sprt --hard --nodes 220000 --base-nodes 10000 --pairs 100 --no-stop
"""

import math
from collections import Counter
from pathlib import Path
from statistics import fmean, variance
from typing import Annotated

import typer

from engines.snake.training.player import HARD, SOURCE, Player, first_seats_score, play, start

_BOUND = math.log(0.95 / 0.05)
"""The log-likelihood ratio at which either error has a chance of 5%."""
_FEWEST_PAIRS = 50


def log_likelihood_ratio(pairs: list[float], gain: float) -> float:
    """Weigh a gain of this much Elo against none, from the mean score on each map, by the normal approximation."""
    expected = 1 / (1 + 10 ** (-gain / 400))
    return len(pairs) * (expected - 0.5) * (fmean(pairs) - (expected + 0.5) / 2) / max(variance(pairs), 1e-3)


def elo(score: float) -> float:
    score = min(max(score, 0.001), 0.999)
    return 400 * math.log10(score / (1 - score))


def main(
    option: Annotated[list[str] | None, typer.Option(help="A compiler option for the changed engine.")] = None,
    base: Annotated[Path, typer.Option(help="The source of the opponent.")] = SOURCE,
    hard: Annotated[bool, typer.Option("--hard", help="The opponent is a port of the hard bot.")] = False,
    nodes: Annotated[int, typer.Option(help="Positions a move.")] = 3000,
    base_nodes: Annotated[int | None, typer.Option(help="The opponent's, if they differ.")] = None,
    gain: Annotated[float, typer.Option(help="The Elo that the change is to gain.")] = 30,
    pairs: Annotated[int, typer.Option(min=2, help="The most maps to play, each from both seats.")] = 1000,
    stop: Annotated[bool, typer.Option(help="Stop as soon as the test is decided.")] = True,
    seed: int = 2,
) -> None:
    changed, opponent = Player(nodes, option or ()), Player(base_nodes or nodes, HARD if hard else (), base)
    results: Counter[float] = Counter()
    scores: list[float] = []
    for index in range(pairs):
        *_, as_first = play(start(seed, index), changed, opponent)
        *_, as_second = play(start(seed, index), opponent, changed)
        pair = first_seats_score(as_first), 1 - first_seats_score(as_second)
        results.update(pair)
        scores.append(fmean(pair))
        if stop and len(scores) >= _FEWEST_PAIRS and abs(log_likelihood_ratio(scores, gain)) > _BOUND:
            break
    mean, error = fmean(scores), 1.96 * math.sqrt(variance(scores) / len(scores))
    ratio = log_likelihood_ratio(scores, gain)
    verdict = "undecided" if abs(ratio) <= _BOUND else "passed" if ratio > 0 else "failed"
    typer.echo(
        f"{results[1]} won, {results[0.5]} drawn, {results[0]} lost: {mean:.1%}, {elo(mean):+.0f} Elo "
        f"({elo(mean - error):+.0f} to {elo(mean + error):+.0f}), ratio {ratio:.1f}, {verdict}; "
        f"{changed.seconds:.1f} s of CPU against {opponent.seconds:.1f} s"
    )


if __name__ == "__main__":
    typer.run(main)
