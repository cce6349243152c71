"""Compares the analysis's chances with the outcomes of self-play: python -m engines.snake.training.calibrate

It also prints the factor on the values that would fit best. If that is far from 100%, chance.h needs it.
"""

from random import Random
from typing import Annotated

import numpy as np
import typer

from engines.snake.training.network import UNIT, Floats, logistic
from engines.snake.training.player import Player, first_seats_score, play, start, words_of

_PROVEN = 9000
_EDGES = (0, 0.1, 0.3, 0.45, 0.55, 0.7, 0.9, 1)


def sample(player: Player, seed: int, matches: int, per_match: int, nodes: int) -> tuple[Floats, Floats]:
    """Return the values of unproven positions from self-play, as log-odds, and the scores that followed."""
    random, values, scores = Random(seed), [], []
    for index in range(matches):
        *positions, end = play(start(seed, index), player, player)
        for position in random.sample(positions, min(per_match, len(positions))):
            seat = random.randrange(2)
            if abs(value := player.library.analyse(*words_of(position), seat, nodes)) < _PROVEN:
                values.append(value / UNIT)
                scores.append(abs(seat - first_seats_score(end)))
    return np.array(values, np.float32), np.array(scores, np.float32)


def main(
    matches: int = 200,
    per_match: Annotated[int, typer.Option(help="How many positions of each match are analysed.")] = 6,
    nodes: Annotated[int, typer.Option(help="Positions that the analysis visits.")] = 36_000,
    play_nodes: Annotated[int, typer.Option(help="Positions a move in the matches.")] = 1500,
    seed: int = 3,
) -> None:
    values, scores = sample(Player(play_nodes, ["-DTUNING=.contempt=0"]), seed, matches, per_match, nodes)
    best = min(
        range(30, 200, 5), key=lambda each: float(np.mean((logistic(values * np.float32(each / 100)) - scores) ** 2))
    )
    typer.echo(f"The best factor is {best}%.")
    chances = logistic(values)
    bins = np.digitize(chances, _EDGES[1:-1])
    for number in np.unique(bins):
        chosen = bins == number
        typer.echo(
            f"{chosen.sum():5} positions: expected {chances[chosen].mean():.0%}, scored {scores[chosen].mean():.0%}"
        )


if __name__ == "__main__":
    typer.run(main)
