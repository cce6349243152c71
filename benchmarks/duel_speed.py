"""Steps per CPU second of `kob duel`, beside kaggle-environments' hungry_geese.

On both sides a step is one move by each of two trivial Python bots, and the CPU time is that of the whole command,
from its start, with every process beneath it. The peer plays until it has made as many steps as we did, reusing one
environment. It is installed by uv into a temporary folder (over 1 GB), unless --peer-python names one that has it.
"""

import ctypes
import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.peer import PEER, install_peer
from benchmarks.verdict import conclude

_TARGETS = {"hungry_geese": 5, "baseline": 2}
_PR_SET_CHILD_SUBREAPER = 36

_OUR_BOT = """
def move(state):
    row, column = state["you"][0]
    for way, (r, c) in enumerate(([row - 1, column], [row, column + 1], [row + 1, column], [row, column - 1])):
        if not state["walls"][r][c] and [r, c] not in state["you"] + state["opponent"]:
            return way
    return 0
"""
# Its board has no walls, so going straight on is enough to last.
_PEER_SERIES = """
import json, sys
from kaggle_environments import make

def agent(observation, configuration):
    return "NORTH"

geese, games, steps = make("hungry_geese"), 0, 0
while steps < int(sys.argv[1]):
    games, steps = games + 1, steps + len(geese.run([agent, agent])) - 1
print(json.dumps({"games": games, "steps": steps}))
"""


def main(
    games: Annotated[list[int], typer.Option(help="Lengths of our series; the longest is judged.")] = [100, 2000],  # noqa: B006
    peer_python: Annotated[Path | None, typer.Option(help=f"An interpreter that has {PEER}.")] = None,
    baseline: Annotated[Path | None, typer.Option(help="Another release's kob, to run beside ours.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="How often each is run, in turn; the median counts.")] = 3,
) -> None:
    # Orphans then become ours to wait for, so no process's time goes uncounted.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (bot := folder / "bot.py").write_text(_OUR_BOT)
        duel = ["duel", str(bot), str(bot), "--json", "--games"]
        ours = [sys.executable, "-m", "kob", *duel]
        others = {"hungry_geese": [str(peer_python or install_peer(folder)), "-c", _PEER_SERIES]}
        if baseline:
            others["baseline"] = ["env", "-u", "PYTHONPATH", str(baseline), *duel]  # Or it might import our code.
        for command in (ours, *others.values()):  # None is charged for compiling its modules.
            subprocess.run([*command, "1"], check=True, capture_output=True)
        for length in sorted(games):
            ratios: dict[str, list[float]] = {other: [] for other in others}
            for _ in range(rounds):
                steps, speed = _measure("kob duel", [*ours, str(length)])
                for other, command in others.items():
                    size = length if other == "baseline" else steps
                    ratios[other].append(speed / _measure(other, [*command, str(size)])[1])
            print(", ".join(f"{median(each):.2f} times {other}" for other, each in ratios.items()), end="\n\n")
    wanted = " and ".join(f"{_TARGETS[other]} times {other}'s" for other in others)
    holds = all(median(each) >= _TARGETS[other] for other, each in ratios.items())
    conclude(f"{wanted} steps per CPU second, over {max(games)} games", holds)


def _measure(name: str, command: list[str]) -> tuple[int, float]:
    """Run the command, and return its steps and its steps per CPU second."""
    before = _children_seconds()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    seconds = _children_seconds() - before
    played = json.loads(output.splitlines()[-1])
    if any(played.get("faults", ())):
        sys.exit(f"A bot was at fault: {played}")
    steps: int = played["steps"]
    print(f"{name:13}{played['games']:6} games{steps:7} steps{seconds:7.2f} CPU s{steps / seconds:7.0f} steps a CPU s")
    return steps, steps / seconds


def _children_seconds() -> float:
    with suppress(ChildProcessError):
        while True:
            os.wait()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    typer.run(main)
