"""Steps per CPU second of the snake environment, beside kaggle-environments' hungry_geese.

Each side plays two-player episodes through its own `reset` and `step`, which return both players' observations. The CPU
time is that of the whole loop, with resets and the choice of moves, and without imports. The peer is installed by uv
into a temporary folder (over 1 GB), unless --peer-python names an interpreter that has it.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.peer import PEER, install_peer
from benchmarks.verdict import conclude

_TARGET = 25
# Careful players make long episodes, which measure steps. Random ones crash at once, which measures resets.
_PLAYERS = ("careful", "random")

_OURS = """
import kob.env

env = kob.env.snake()
env.reset(seed=0)

def choose(seen):
    if careful:
        return random.choice([move for move, allowed in enumerate(seen["action_mask"].tolist()) if allowed])
    return random.randrange(4)

def episode():
    (observations, _), steps = env.reset(), 0
    while env.agents:
        observations, *_ = env.step({agent: choose(seen) for agent, seen in observations.items()})
        steps += 1
    return steps
"""
# Its board has no walls, so a goose lasts as long as it never turns back.
_THEIRS = """
from kaggle_environments import make

env = make("hungry_geese")
moves = ["NORTH", "EAST"] if careful else ["NORTH", "EAST", "SOUTH", "WEST"]

def episode():
    env.reset(2)
    steps = 0
    while not env.done:
        env.step([random.choice(moves), random.choice(moves)])
        steps += 1
    return steps
"""
_LOOP = """
import json, random, sys, time

careful, limit = sys.argv[1] == "careful", float(sys.argv[2])
random.seed(0)
{side}
episode()
episodes, steps, start = 0, 0, time.process_time()
while (seconds := time.process_time() - start) < limit:
    episodes, steps = episodes + 1, steps + episode()
print(json.dumps([episodes, steps, seconds]))
"""


def main(
    seconds: Annotated[float, typer.Option(min=0.1, help="The CPU time of each measurement.")] = 2,
    peer_python: Annotated[Path | None, typer.Option(help=f"An interpreter that has {PEER}.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="How often each is run, in turn; the median counts.")] = 3,
) -> None:
    medians = []
    with tempfile.TemporaryDirectory() as folder:
        peer = str(peer_python or install_peer(Path(folder)))
        for players in _PLAYERS:
            ratios = [
                _measure("kob.env.snake", sys.executable, _OURS, players, seconds)
                / _measure("hungry_geese", peer, _THEIRS, players, seconds)
                for _ in range(rounds)
            ]
            medians.append(median(ratios))
            print(f"{medians[-1]:.1f} times hungry_geese with {players} players\n")
    target = f"{_TARGET} times hungry_geese's steps per CPU second, with both kinds of player"
    conclude(target, min(medians) >= _TARGET)


def _measure(name: str, python: str, side: str, players: str, limit: float) -> float:
    """Run one side's loop in a process of its own, and return its steps per CPU second."""
    command = [python, "-c", _LOOP.format(side=side), players, str(limit)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    episodes, steps, seconds = json.loads(output.splitlines()[-1])
    speed: float = steps / seconds
    print(f"{name:14}{episodes:7} episodes{steps:8} steps{seconds:6.2f} CPU s{speed:8.0f} steps a CPU s")
    return speed


if __name__ == "__main__":
    typer.run(main)
