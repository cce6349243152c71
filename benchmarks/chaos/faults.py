"""Plans the faults from a seed, and causes them."""

import asyncio
import logging
import random
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import psutil

from benchmarks.chaos.site import DATABASES, PATIENCE_SECONDS, SERVERS, SERVICES, Site

log = logging.getLogger("chaos")
KINDS = "kill", "terminate", "short pause", "long pause"
_KIND_WEIGHTS = 6, 1, 10, 3
_SECONDS = {"kill": (0.0, 2.0), "terminate": (0.0, 2.0), "short pause": (0.1, 3.0), "long pause": (5.5, 11.0)}
"""How long a process is paused, or a database stays down. A long pause outlasts a lease and a snake's turn."""
_MEAN_GAP_SECONDS = 1.5


@dataclass(frozen=True)
class Fault:
    target: str
    server: int
    """Whose service it is. It is 0 for a database."""
    kind: str
    seconds: float
    gap_seconds: float
    """The time between the start of the fault before and this one."""


def plan(setup: str, count: int, seed: int, targets: Container[str] = SERVICES + DATABASES) -> list[Fault]:
    """Plan faults that hit every process of the targets equally often, in a random order."""
    rng = random.Random(seed)
    processes = [(name, server) for server in range(SERVERS[setup]) for name in SERVICES]
    processes += [(name, 0) for name in DATABASES if setup == "cluster"]
    processes = [(name, server) for name, server in processes if name in targets]

    def faults() -> Iterator[Fault]:
        while True:
            for target, server in rng.sample(processes, len(processes)):
                (kind,) = rng.choices(KINDS, _KIND_WEIGHTS)
                yield Fault(target, server, kind, rng.uniform(*_SECONDS[kind]), rng.uniform(0, 2 * _MEAN_GAP_SECONDS))

    return list(islice(faults(), count))


async def cause(site: Site, fault: Fault) -> None:
    """Cause a fault, and return when it is over. Restarting a service is left to its launcher."""
    if fault.target in DATABASES:
        await _hit_database(site, fault)
        return
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            for process in site.servers[fault.server].services(fault.target):
                with suppress(psutil.NoSuchProcess):
                    await _hit_service(process, fault)
                    return
            await asyncio.sleep(0.2)  # It has yet to come back from an earlier fault.


async def _hit_service(process: psutil.Process, fault: Fault) -> None:
    log.info("%s, process %d", fault, process.pid)
    if fault.kind == "kill":
        process.kill()
    elif fault.kind == "terminate":
        process.terminate()
    else:
        await _pause(process, fault.seconds, with_children=False)
        return
    while process.is_running():  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def _hit_database(site: Site, fault: Fault) -> None:
    log.info("%s", fault)
    database = site.databases[fault.target]
    assert database.process
    if fault.kind in ("kill", "terminate"):
        await asyncio.to_thread(database.kill if fault.kind == "kill" else database.stop)
        await asyncio.sleep(fault.seconds)
        await asyncio.to_thread(database.start)
    else:
        await _pause(psutil.Process(database.process.pid), fault.seconds, with_children=True)


async def _pause(process: psutil.Process, seconds: float, with_children: bool) -> None:
    process.suspend()
    children = process.children(recursive=True) if with_children else []
    try:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        await asyncio.sleep(seconds)
    finally:
        for each in (*children, process):
            with suppress(psutil.NoSuchProcess):
                each.resume()
