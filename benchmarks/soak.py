"""Whether the server's memory, descriptors and processes level off over many matches.

Rated matches of 5 to 7 steps are played, hundreds at once. Among them are reconnects, spectators, practice against
house bots and uploaded Python bots. After each tenth everyone leaves and the server is sampled at rest, so that what
is in use at that moment cannot hide what has leaked. The last three samples are compared with the three before.

It also gives the CPU time of all the server's processes, over the rated matches after the first tenth.
"""

import asyncio
import time
from collections.abc import Callable
from statistics import median
from typing import Annotated

import typer

from benchmarks.load.driver import run_driver
from benchmarks.load.servers import Servers, Usage
from benchmarks.load.simulated_users import SimulatedUsers
from benchmarks.load.users import register
from benchmarks.verdict import conclude

_PARTS, _COMPARED = 10, 3
_REST_SECONDS = 1
_MAX_MEMORY_PERCENT, _MAX_DESCRIPTORS = 2, 10
"""The growth that is allowed. Allocators and connection pools move by about that much."""


def main(
    matches: Annotated[int, typer.Option(min=_PARTS, max=1_000_000, help="Rated matches to play in all.")] = 20_000,
    players: Annotated[int, typer.Option(min=2, max=5000, help="Playing at once.")] = 600,
    backends: Annotated[int, typer.Option(min=1, max=8)] = 1,
    plain: Annotated[bool, typer.Option(help="Play rated matches by hand, and do nothing else.")] = False,
) -> None:
    samples = run_driver(lambda servers: _soak(servers, matches, players, plain), backends)
    memory = 100 * _growth(samples, lambda usage: usage.anonymous_kb) / samples[-1].anonymous_kb
    descriptors = _growth(samples, lambda usage: usage.descriptors)
    processes = _growth(samples, lambda usage: usage.processes)
    print(f"Late growth: {memory:+.1f}% of anonymous memory, {descriptors:+} descriptors, {processes:+} processes")
    holds = memory <= _MAX_MEMORY_PERCENT and descriptors <= _MAX_DESCRIPTORS and processes <= 0
    conclude(f"at most {_MAX_MEMORY_PERCENT}% more memory, {_MAX_DESCRIPTORS} descriptors and no process", holds)


async def _soak(servers: Servers, matches: int, players: int, plain: bool) -> list[Usage]:
    users = SimulatedUsers(await register(players, servers.ports), plain)
    if not plain:
        await users.upload_bots()
    print("matches  seconds  CPU seconds  resident MB  anonymous MB  descriptors  processes")
    samples, played, began = [], [], time.monotonic()
    for part in range(_PARTS + 1):
        await users.play_until(matches * part // _PARTS)
        await asyncio.sleep(_REST_SECONDS)
        samples.append(usage := servers.usage())
        played.append(users.counts["rated matches"])
        spent = f"{time.monotonic() - began:9.0f}{usage.cpu_seconds - samples[0].cpu_seconds:13.1f}"
        memory = f"{usage.resident_kb / 1024:13.1f}{usage.anonymous_kb / 1024:14.1f}"
        held = f"{memory}{usage.descriptors:13}{usage.processes:11}"
        print(f"{played[-1]:7}{spent}{held}", flush=True)
    print(", ".join(f"{count} {name}" for name, count in users.counts.most_common()))
    if measured := played[-1] - played[1]:
        print(f"CPU a rated match: {1000 * (samples[-1].cpu_seconds - samples[1].cpu_seconds) / measured:.1f} ms")
    return samples


def _growth(samples: list[Usage], measure: Callable[[Usage], int]) -> float:
    values = [measure(usage) for usage in samples]
    return median(values[-_COMPARED:]) - median(values[-2 * _COMPARED : -_COMPARED])


if __name__ == "__main__":
    typer.run(main)
