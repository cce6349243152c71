"""Whether a busy host can make a bot lose on time, and whether a bot can think between its turns.

A bot in each language uses 80% of snake's allowance on every move, by its own CPU clock, and keeps a second thread
busy. All play at once, as in live matches, against five busy processes for each core.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import orjson
import typer

from benchmarks.verdict import conclude
from botrunner import host
from botrunner.errors import RunnerError
from botrunner.languages import LANGUAGES
from botrunner.models import Program
from botrunner.runner import BuiltBot, Runner
from botrunner.sandbox.child import cpu_clock
from games.catalog import GAMES

_BOTS = Path(__file__).with_name("clock_bots")
_ALLOWANCE_MS = GAMES["snake"].bot_ms
_BUSY_PER_CORE = 5
_GAP_SECONDS = 0.5
_STOPPING_MS = 1
"""What the kernel may take to bring all of a bot's threads to a halt."""
_BUSY = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(100_000))"


@dataclass
class _Match:
    """One bot's timings, move by move."""

    cpu_ms: list[float] = field(default_factory=list)
    wall_ms: list[float] = field(default_factory=list)
    between_ms: list[float] = field(default_factory=list)
    failure: str | None = None


def main(seconds: Annotated[int, typer.Option(min=1, max=3600, help="How long the host is kept busy.")] = 60) -> None:
    with closing(Runner()) as runner, ExitStack() as load:
        sources = {name: (_BOTS / f"bot{language.extension}").read_text() for name, language in LANGUAGES.items()}
        bots = [runner.build(Program(language=name, source=source)) for name, source in sources.items()]
        for _ in range(_BUSY_PER_CORE * host.cores()):
            # In one session they might share a single turn on the cores, and be no more load than one.
            busy = subprocess.Popen([sys.executable, "-c", _BUSY, str(os.getpid())], start_new_session=True)
            load.enter_context(busy)
            load.callback(busy.kill)
        until = time.monotonic() + seconds
        with ThreadPoolExecutor(len(bots)) as threads:
            matches = list(threads.map(lambda bot: _play(bot, until), bots))

    print(f"{'':11}moves  most CPU ms  most wall ms  most CPU ms between turns")
    for name, match in zip(sources, matches, strict=True):
        # The first move is left out of the most, as it has extra time for starting.
        cpu, wall, between = (max(each, default=0) for each in (match.cpu_ms[1:], match.wall_ms, match.between_ms))
        print(f"{name:11}{len(match.cpu_ms):5}{cpu:13.0f}{wall:14.0f}{between:27.2f}  {match.failure or ''}")
    holds = all(not match.failure and max(match.between_ms) < _STOPPING_MS for match in matches)
    conclude(f"no loss on time, no void match, and under {_STOPPING_MS} ms of CPU between turns", holds)


def _play(bot: BuiltBot, until: float) -> _Match:
    match = _Match()
    try:
        with closing(bot.start(GAMES["snake"])) as process:
            clock = cpu_clock(process.pid)
            while not match.cpu_ms or time.monotonic() < until:
                state = {"step": len(match.cpu_ms) + 1, "think_ms": _ALLOWANCE_MS * 4 // 5}
                began = time.monotonic()
                decision = process.move(orjson.dumps(state), _ALLOWANCE_MS)
                at_rest = time.clock_gettime(clock)
                match.wall_ms.append((time.monotonic() - began) * 1000)
                match.cpu_ms.append(decision.cpu_ms)
                if decision.fault:
                    match.failure = f"{decision.fault}: {decision.detail}"
                    break
                time.sleep(_GAP_SECONDS)
                match.between_ms.append((time.clock_gettime(clock) - at_rest) * 1000)
    except RunnerError as error:
        match.failure = f"void: {error}"
    return match


if __name__ == "__main__":
    typer.run(main)
