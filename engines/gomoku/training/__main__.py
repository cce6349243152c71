"""Trains the Gomoku engine's network by self-play, and tests changes to the engine. It needs g++.

    python -m engines.gomoku.training train        # from nothing to weights.inc; about eight minutes on one core
    python -m engines.gomoku.training calibrate    # the table CHANCES of rater.h
    python -m engines.gomoku.training sprt OLD     # against OLD, a copy of engines/gomoku from before a change
    python -m engines.build gomoku

Everything is seeded, but another compiler or processor may round differently, and so train other weights. Runs
differ by some tens of Elo, so test new weights with `sprt` and `calibrate`, and against other bots.
"""

from pathlib import Path

import numpy as np
import typer

from engines.gomoku.training import network
from engines.gomoku.training.learn import GENERATIONS, fit
from engines.gomoku.training.native import Native
from engines.gomoku.training.sprt import sprt

_SOURCE = Path(__file__).parent.parent
_DOUBLE_ODDS = 128
app = typer.Typer(help=__doc__, add_completion=False)


@app.command()
def train(seed: int = 2) -> None:
    """Play and learn in turn, and write the weights after each generation."""
    engine, weights, played = Native(_SOURCE), network.first_weights(seed), []
    for number, (games, nodes, steps, rate) in enumerate(GENERATIONS):
        engine.use(weights)
        played.append(engine.self_play(seed * 100 + number, games, nodes))
        weights = fit(engine, weights, np.concatenate(played[-3:]), steps, rate, seed * 100 + number)
        network.write(weights, _SOURCE / "weights.inc")


@app.command()
def calibrate(seed: int = 30, games: int = 300, nodes: int = 6000) -> None:
    """Print, for each size of lead that the search saw, what the leading side went on to score."""
    samples = Native(_SOURCE).self_play(seed, games, nodes)
    samples = samples[samples["result"] >= 0]
    leads = np.minimum(np.rint(np.abs(samples["score"]) / _DOUBLE_ODDS), 16)
    results = np.where(samples["score"] < 0, 1 - samples["result"], samples["result"])
    for lead in np.unique(leads):
        print(f"{lead * _DOUBLE_ODDS:5.0f}: {results[leads == lead].mean():.3f} in {np.sum(leads == lead)} positions")


@app.command("sprt")
def compare(old: Path, seed: int = 4, nodes: int = 3000, games: int = 2000) -> None:
    """Test whether the engine is stronger than the one in the folder OLD, with the same nodes for a move."""
    print(sprt(Native(_SOURCE), Native(old), nodes, seed, games // 2))


app()
