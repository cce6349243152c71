"""What a classic Java bot's move costs here, beside compiling the bot anew for each move in a warm JVM.

Both get the same positions and must give the same moves. The first half warms them up, and the second is measured,
as the CPU time of the whole JVM, its collector and compiler threads included.
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import orjson
import psutil

from benchmarks.verdict import conclude
from botrunner.languages.java import find_jdk
from botrunner.models import Program
from botrunner.runner import Runner
from games.catalog import GAMES
from games.interface import Json
from games.record import RecordedPlayer
from games.simulation import play_out
from games.snake.rules import Position

_SNAKE = GAMES["snake"]
_BOT = Path(__file__).with_name("classic_bots") / "SearchBot.java"
_MOVES = 500
_MOST_SHARE, _MOST_MB = 1 / 5, 64


@dataclass(frozen=True)
class _Cost:
    """What one way of running the bot cost, and the moves that it gave."""

    moves: list[int]
    move_ms: float
    peak_mb: float


def main() -> None:
    states = _states()
    ours, theirs = _sandboxed(states), _recompiled(states)
    if ours.moves != theirs.moves:
        sys.exit("The two gave different moves.")
    for name, cost in (("In the sandbox", ours), ("Compiled anew", theirs)):
        print(f"{name:15}{cost.move_ms:6.2f} ms of CPU a move,{cost.peak_mb:5.0f} MB resident at most")
    print(f"1/{theirs.move_ms / ours.move_ms:.1f} of the CPU time, over {_MOVES} moves after as many to warm up")
    holds = ours.move_ms <= _MOST_SHARE * theirs.move_ms and ours.peak_mb <= _MOST_MB
    conclude(f"at most a fifth of the CPU time, in at most {_MOST_MB} MB", holds)


def _states() -> list[Json]:
    states: list[Json] = []

    def act(position: Position, seat: int, _step: int) -> object:
        states.append(_SNAKE.bot_input(position, seat))
        return _SNAKE.house_bots["easy"](states[-1])

    seeds = count()
    while len(states) < 2 * _MOVES:
        play_out(_SNAKE, next(seeds), [RecordedPlayer(name="easy")] * 2, act)
    return states[: 2 * _MOVES]


def _sandboxed(states: list[Json]) -> _Cost:
    program = Program(language="java", source=_BOT.read_text())
    with closing(Runner()) as runner, closing(runner.build(program).start(_SNAKE)) as bot:
        return _measure(bot.pid, lambda state: bot.move(orjson.dumps(state), _SNAKE.bot_ms).answer, states)


def _recompiled(states: list[Json]) -> _Cost:
    tools = (find_jdk() or sys.exit("This needs a JDK.")) / "bin"
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run([tools / "javac", "-d", classes, _BOT.with_name("Recompiler.java")], check=True)
        command: list[str | Path] = [tools / "java", "-cp", classes, "Recompiler", _BOT]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as jvm:

            def move(state: Json) -> int:
                assert jvm.stdout
                print(state["classic"], file=jvm.stdin, flush=True)
                return int(jvm.stdout.readline())

            return _measure(jvm.pid, move, states)


def _measure(pid: int, move: Callable[[Json], int], states: list[Json]) -> _Cost:
    process = psutil.Process(pid)
    moves = [move(state) for state in states[:_MOVES]]
    before = sum(process.cpu_times()[:2])
    moves += [move(state) for state in states[_MOVES:]]
    seconds = sum(process.cpu_times()[:2]) - before
    peak_kb = int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0])
    return _Cost(moves, seconds * 1000 / _MOVES, peak_kb / 1024)


if __name__ == "__main__":
    main()
