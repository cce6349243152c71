"""What the example network costs to train, and how often it wins: python -m benchmarks.training"""

import os

# As in train.py, but here numpy is loaded before that runs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import io
import runpy
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import numpy as np
import typer
from numpy.typing import ArrayLike

import kob.env
from benchmarks.house_bots import Pairing, named_bot
from benchmarks.verdict import conclude
from games.interface import Json
from games.series import points_of
from games.snake.board import draw_walls
from kob.duel.arguments import BotArgument
from kob.env.observation import Observation

_TRAIN = Path(__file__).parent.parent / "examples/snake_network/train.py"
_DUEL_SEED = 0
_TARGET = 0.7


def map_key(walls: ArrayLike) -> bytes:
    """Return the same bytes for a map's rows and for its plane in an observation."""
    return np.asarray(walls, np.int8).tobytes()


def train(folder: str, seed: int, rounds: int) -> set[bytes]:
    """Run the example's train.py, and return the walls of every map that it played on."""
    maps: set[bytes] = set()

    class RecordingEnv(kob.env.SingleAgentEnv):
        def reset(self, **arguments: Any) -> tuple[Observation, Json]:
            seen, info = super().reset(**arguments)
            maps.add(map_key(seen["observation"][0]))
            return seen, info

    with (
        patch.object(kob.env, "SingleAgentEnv", RecordingEnv),
        patch.object(sys, "argv", [str(_TRAIN), folder, f"--seed={seed}", f"--rounds={rounds}"]),
        patch.object(sys, "path", [str(_TRAIN.parent), *sys.path]),
        redirect_stdout(io.StringIO()),
    ):
        runpy.run_path(str(_TRAIN), run_name="__main__")
    return maps


def main(
    seeds: Annotated[int, typer.Option(min=1, help="Train this many bots, on the seeds from 0.")] = 5,
    rounds: Annotated[int, typer.Option(min=0, help="As for train.py.")] = 300,
    games: Annotated[int, typer.Option(min=1, help="Each bot's games against house:easy.")] = 1000,
) -> None:
    """Trains examples/snake_network, and plays it on the maps of kob duel."""
    fewest_wins = games
    for seed in range(seeds):
        with tempfile.TemporaryDirectory() as folder:
            started = time.process_time()
            maps = train(folder, seed, rounds)
            seconds = time.process_time() - started
            pairing = Pairing("snake", (BotArgument(folder, "network"), named_bot("easy")), _DUEL_SEED, plain=False)
            played = [game for game, _ in pairing.play(range(games))]
        won = np.array([points_of(game.record, game.seat) == 1 for game in played])
        new = np.array([map_key(draw_walls(game.record.setup.seed)) not in maps for game in played])
        print(
            f"Seed {seed}: {seconds:.0f} s of CPU to train; won {won.sum()} of {games} games, "
            f"and {won[new].sum()} of the {new.sum()} on maps that training never saw",
            flush=True,
        )
        fewest_wins = min(fewest_wins, won.sum())
    conclude(f"every bot wins {_TARGET:.0%} of its games", fewest_wins >= _TARGET * games)


if __name__ == "__main__":
    typer.run(main)
