"""Whether a class of 40 can work at once, and whether batch games are shared fairly and use every core.

class    40 students, ten in each language, begin together. Each saves, test-runs and duels again and again, and five
         of their bots use their whole second and two sleep. Meanwhile ten people play rated snake by hand.
sleepers A duel of a quick bot, alone and then beside an account that duels one sleeping bot and has five in the league.
cores    The share of the cores that the server uses while one user's duel is all that runs.
runners  A batch of 1,560 games, as many as a round robin of 40, on one runner pinned to a core and then on two.
"""

import asyncio
import os
import statistics
import time
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from enum import StrEnum
from functools import partial
from typing import Annotated, Any

import typer

from benchmarks.classroom_load.people import PeopleStats, play_for_ever
from benchmarks.classroom_load.pinned_site import pinned_site
from benchmarks.classroom_load.students import LANGUAGES, ClassStats, Habit, Student
from benchmarks.load.driver import progress, run_driver
from benchmarks.load.servers import Servers
from benchmarks.load.users import User, register
from benchmarks.verdict import conclude

_SLOW_BOTS: Counter[Habit] = Counter({"uses its second": 5, "sleeps": 2})
_PEOPLE = 10
_THINKING_SECONDS = 2
"""A student's pause between a test run and the next save."""
_CLASS_DUEL_GAMES, _QUICK_DUEL_GAMES, _LONG_DUEL_GAMES = 20, 400, 600
_BATCH_USERS, _BATCH_GAMES = 39, 40


class Part(StrEnum):
    CLASS = "class"
    SLEEPERS = "sleepers"
    CORES = "cores"
    RUNNERS = "runners"


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="By default, all.")] = None,
    students: Annotated[int, typer.Option(min=4, max=200)] = 40,
    seconds: Annotated[int, typer.Option(min=1, max=1800, help="How long the class works.")] = 120,
) -> None:
    measures = {
        Part.CLASS: lambda: run_driver(partial(_class, size=students, seconds=seconds), 1),
        Part.SLEEPERS: lambda: run_driver(_sleepers, 1),
        Part.CORES: lambda: run_driver(_cores, 1),
        Part.RUNNERS: _runners,
    }
    held = [measures[part]() for part in parts or Part]
    conclude(
        "nothing void or late, Python saves within 2 s at p95, a duel beside sleepers at most 2.5 times as long,"
        " 90% of the cores, and two runners 1.8 times as fast",
        all(held),
    )


async def _class(servers: Servers, size: int, seconds: int) -> bool:
    stats, people = ClassStats(), PeopleStats()
    users = await register(size + _PEOPLE, servers.ports)
    languages, slow = list(LANGUAGES), _SLOW_BOTS.elements()
    students = []
    for number, user in enumerate(users[:size]):
        language = languages[number % len(languages)]
        students.append(Student(user, language, next(slow, "quick") if language == "python" else "quick", stats))

    async def duel_for_ever(student: Student) -> None:
        while True:
            await student.duel(_CLASS_DUEL_GAMES)

    async def work(student: Student) -> None:
        await student.save()
        async with _meanwhile(duel_for_ever(student)):
            while True:
                await student.test_run()
                await asyncio.sleep(_THINKING_SECONDS)
                await student.save()

    async with _meanwhile(*map(work, students), *(play_for_ever(user, people) for user in users[size:])):
        await asyncio.sleep(seconds)
        memory_mb = servers.usage().resident_kb // 1024

    void = stats.test_runs.total() - stats.test_runs["finished"] + stats.duels["void"] + people.spoilt
    delays, late = people.delays, people.late
    print(
        f"Class of {size}: {stats.test_runs.total()} test runs, {stats.duels.total()} duels, {stats.duel_games} games"
    )
    print(f"  Void             {void}; lost by a fault {stats.faults}")
    print(f"  People's frames  {late} of {len(delays)} late; {_spread([1000 * each for each in delays], 'ms')}")
    print(f"  Test run starts  {_spread(stats.start_seconds, 's')}")
    for language, times in sorted(stats.save_seconds.items()):
        print(f"  Saves, {language:10}{len(times)}; {_spread(times, 's')}")
    print(f"  Resident memory  {memory_mb} MB, counting shared pages once for each process")
    return not (void or late or stats.faults) and _percentile(stats.save_seconds["python"], 95) <= 2


async def _sleepers(servers: Servers) -> bool:
    author, sleeper = await register(2, servers.ports)
    quick = await _saved(author, "quick")
    await quick.duel(_CLASS_DUEL_GAMES)  # Warms the runner up.
    alone = statistics.median([await quick.duel(_QUICK_DUEL_GAMES, 0.1) for _ in range(3)])
    sleeping = [await _saved(sleeper, "sleeps") for _ in range(5)]
    for each in sleeping:
        await each.enter_league()
    async with _meanwhile(sleeping[0].duel(1000)):
        await asyncio.sleep(3)
        beside = statistics.median([await quick.duel(_QUICK_DUEL_GAMES, 0.1) for _ in range(3)])
    print(f"A quick duel: {alone:.2f} s alone, {beside:.2f} s beside sleepers: {beside / alone:.2f}×")
    return beside <= 2.5 * alone


async def _cores(servers: Servers) -> bool:
    student = await _saved((await register(1, servers.ports))[0], "thinks a little")
    await student.duel(_CLASS_DUEL_GAMES)
    before, began = servers.usage(), time.perf_counter()
    await student.duel(_LONG_DUEL_GAMES, 0.25)
    seconds, cores = time.perf_counter() - began, len(os.sched_getaffinity(0))
    share = (servers.usage().cpu_seconds - before.cpu_seconds) / seconds / cores
    print(f"One duel of {_LONG_DUEL_GAMES} games, for {seconds:.1f} s: {share:.0%} of {cores} cores")
    return share >= 0.9


def _runners() -> bool:
    async def play_batch(port: int) -> float:
        students = [await _saved(user, "thinks a little") for user in await register(_BATCH_USERS, [port])]
        began = time.perf_counter()
        started = [await student.start_duel(_BATCH_GAMES) for student in students]
        for student, duel in zip(students, started, strict=True):
            await student.await_duel(duel, 0.5)
        return time.perf_counter() - began

    times = []
    for count in 1, 2:
        progress(f"Playing on {count} runner(s)")
        with pinned_site(sorted(os.sched_getaffinity(0))[:count]) as port:
            times.append(asyncio.run(play_batch(port)))
    one, two = times
    print(f"{_BATCH_USERS * _BATCH_GAMES} games: {one:.1f} s on one runner, {two:.1f} s on two: {one / two:.2f}×")
    return one >= 1.8 * two


async def _saved(user: User, habit: Habit) -> Student:
    student = Student(user, "python", habit, ClassStats())
    await student.save()
    return student


@asynccontextmanager
async def _meanwhile(*work: Coroutine[Any, Any, Any]) -> AsyncIterator[None]:
    """Run the work during the block, and cancel it afterwards."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in work]
        yield
        for task in tasks:
            task.cancel()


def _percentile(values: list[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]


def _spread(values: list[float], unit: str) -> str:
    median, p95, most = (_percentile(values, percent) for percent in (50, 95, 100))
    return f"{median:.2f} {unit} at the median, {p95:.2f} at p95, {most:.2f} at most"


if __name__ == "__main__":
    typer.run(main)
