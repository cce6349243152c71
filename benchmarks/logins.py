"""Whether a burst of logins, each of which hashes a password, costs live matches a turn.

The matches are played as in `turns`. Every login is sent at the same moment, on a connection of its own.
"""

import asyncio
import time
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Annotated

import typer

from benchmarks.load.driver import InvalidRunError, run_driver
from benchmarks.load.long_matches import MAX_SECONDS, LongMatches
from benchmarks.load.scripted_match import TurnStats
from benchmarks.load.servers import Servers
from benchmarks.load.users import PASSWORD, post, register
from benchmarks.verdict import conclude

_BASELINE_SECONDS = 2
_COOL_DOWN_SECONDS = 0.5


@dataclass
class _Burst:
    """How long the logins took, and the turns before and during them."""

    seconds: float
    before: TurnStats
    during: TurnStats


def main(
    logins: Annotated[int, typer.Option(min=1, max=1000, help="Sent at once.")] = 200,
    matches: Annotated[int, typer.Option(min=1, max=5000, help="In play meanwhile.")] = 200,
    backends: Annotated[int, typer.Option(min=1, max=8)] = 1,
) -> None:
    burst = run_driver(lambda servers: _measure(servers, logins, matches), backends)
    print(f"{logins} logins took {burst.seconds:.1f} s, beside {matches} matches")
    print(f"{'':8}turns  lost  late  p99 ms  worst ms")
    for name, stats in (("Before", burst.before), ("During", burst.during)):
        counts = f"{len(stats.delays):7}{stats.timeouts:6}{stats.late:6}"
        print(f"{name}{counts}{stats.delay_ms(0.99):8.1f}{stats.delay_ms(1):10.1f}")
    conclude("no live match loses a turn", not burst.during.timeouts)


async def _measure(servers: Servers, logins: int, matches: int) -> _Burst:
    users = await register(2 * matches, servers.ports)
    long_matches = LongMatches(servers.ports)
    async with long_matches.playing(users, MAX_SECONDS):
        long_matches.start_counting()
        await asyncio.sleep(_BASELINE_SECONDS)
        before = long_matches.counted()
        long_matches.start_counting()
        began = time.perf_counter()
        async with asyncio.TaskGroup() as calls:
            for user in islice(cycle(users), logins):
                calls.create_task(post(user.port, "/auth/login", {"username": user.name, "password": PASSWORD}))
        seconds = time.perf_counter() - began
        await asyncio.sleep(_COOL_DOWN_SECONDS)  # To count the turns that the last logins held up.
        during = long_matches.counted()
    if not during.timeouts and (during.stopped or during.wrong):
        raise InvalidRunError(f"the logins took {seconds:.0f} s; {during.faults()}")
    return _Burst(seconds, before, during)


if __name__ == "__main__":
    typer.run(main)
