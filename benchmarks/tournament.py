"""Whether a class's tournament ends in time, and gives the same results when its services are killed on the way.

round-robin  40 quick bots play 1,560 games, twice. The second time, the backend and the bot runner are killed in turn.
             Both runs start from copies of one data folder, so they have the same secret seed and the same maps.
swiss        The time and the peak memory of a Swiss tournament of 400.
"""

import asyncio
import tempfile
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import partial
from importlib.resources import files
from itertools import cycle
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.load.driver import InvalidRunError, progress, run_driver
from benchmarks.load.servers import Servers
from benchmarks.load.users import User, call, post, register
from benchmarks.verdict import conclude

_TARGET_SECONDS = 300
_GAMES_A_PAIRING = 2
_POLL_SECONDS = 0.5
_STALL_SECONDS = 180
_VICTIMS = ("backend",), ("botrunner",), ("backend", "botrunner")
_OWN_MOVE = """

def move(state):
    blocked = [row[:] for row in state["walls"]]
    for row, column in state["you"] + state["opponent"]:
        blocked[row][column] = 1
    row, column = state["you"][0]

    def worth(name):
        cell = row + DIRECTIONS[name][0], column + DIRECTIONS[name][1]
        return min(room(blocked, *cell, set()), {number} + 1), hash(({number}, *cell))

    return max(DIRECTIONS, key=worth)
"""
"""Replaces the template's `move`. A higher number wants more room, and each number likes other cells."""


class Part(StrEnum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"


@dataclass(frozen=True)
class Prepared:
    """A tournament in a data folder, with every entry checked and no game played."""

    path: str
    organiser_token: str


@dataclass
class Run:
    seconds: float = 0
    cpu_seconds: float = 0
    """Of all the server's processes. It misses those that were killed."""
    games: int = 0
    kills: int = 0
    peak_resident_kb: int = 0
    peak_backend_kb: int = 0
    slowest_reply_seconds: float = 0
    standings: list[dict[str, Any]] = field(default_factory=list)
    pairings: list[dict[str, Any]] = field(default_factory=list)

    @property
    def faults(self) -> int:
        return sum(row["faults"] for row in self.standings)


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="By default, both.")] = None,
    bots: Annotated[int, typer.Option(min=4, max=100, help="In the round robin.")] = 40,
    kills: Annotated[int, typer.Option(min=1, max=30, help="How often services are killed.")] = 6,
    entrants: Annotated[int, typer.Option(min=4, max=1000, help="In the Swiss tournament.")] = 400,
) -> None:
    measures = {Part.ROUND_ROBIN: partial(_round_robin, bots, kills), Part.SWISS: partial(_swiss, entrants)}
    held = [measures[part]() for part in parts or Part]
    conclude(f"the round robin within {_TARGET_SECONDS} s, the same results after kills, and no fault", all(held))


def _round_robin(bots: int, kills: int) -> bool:
    calm, killed = _runs("round_robin", bots, [0, kills])
    same = (calm.standings, calm.pairings) == (killed.standings, killed.pairings)
    _report(f"Round robin of {bots}", calm)
    print(f"  Different scores {len({row['points'] for row in calm.standings})}")
    print(f"  With {killed.kills} of {kills} kills: {killed.games} games in {killed.seconds:.1f} s")
    print(f"  The table and every pairing's score are {'the same' if same else 'NOT THE SAME'}")
    all_played = calm.games == killed.games == bots * (bots - 1) // 2 * _GAMES_A_PAIRING
    return all_played and same and killed.kills == kills and not calm.faults and calm.seconds <= _TARGET_SECONDS


def _swiss(entrants: int) -> bool:
    (run,) = _runs("swiss", entrants, [0])
    rounds = max(pairing["round"] for pairing in run.pairings)
    _report(f"Swiss of {entrants}, {rounds} rounds", run)
    return not run.faults and run.games == rounds * (entrants // 2) * _GAMES_A_PAIRING


def _report(title: str, run: Run) -> None:
    print(f"{title}: {run.games} games in {run.seconds:.1f} s; lost by a fault {run.faults}")
    print(
        f"  Peak memory      {run.peak_backend_kb // 1024} MB in the backend, {run.peak_resident_kb // 1024} MB in all"
    )
    print(f"  CPU time         {1000 * run.cpu_seconds / run.games:.0f} ms a game")
    print(f"  Live standings   {run.slowest_reply_seconds:.2f} s for the slowest reply")


def _runs(form: str, entrants: int, kills: list[int]) -> list[Run]:
    """Prepare one tournament, and play a copy of it for each number of kills."""
    with tempfile.TemporaryDirectory(prefix="kob-bench-") as folder:
        prepared = run_driver(partial(_prepare, form=form, entrants=entrants, target=Path(folder)), 1)
        return [run_driver(partial(_play, prepared=prepared, kills=each), 1, Path(folder)) for each in kills]


async def _prepare(servers: Servers, form: str, entrants: int, target: Path) -> Prepared:
    organiser, *students = await register(1 + entrants, servers.ports)
    group = await call("POST", organiser, "/groups", {"name": "Class"})
    settings = {"title": "Cup", "game": "snake", "format": form, "games": _GAMES_A_PAIRING}
    deadline = datetime.now(UTC) + timedelta(days=1)
    made = await call("POST", organiser, f"/groups/{group['id']}/tournaments", settings | {"deadline": deadline})
    path, template = f"/tournaments/{made['id']}", files("games.snake").joinpath("templates/bot.py").read_text("utf-8")
    progress(f"Entering {entrants} bots")
    for number, student in enumerate(students):
        await call("POST", student, "/groups/join", {"code": group["join_code"]})
        draft = {"title": f"bot {number}", "language": "python", "source": template + _OWN_MOVE.format(number=number)}
        await call("PUT", student, f"{path}/entry", {"bot_id": (await call("POST", student, "/bots", draft))["id"]})
    async with asyncio.timeout(_STALL_SECONDS):
        for student in students:
            await _await_check(student, path)
    servers.stop_and_copy(target)
    return Prepared(path, organiser.token)


async def _await_check(student: User, path: str) -> None:
    while True:
        check = (await call("GET", student, f"{path}/entry", {}))["entry"]["check"]
        if check["status"] == "passed":
            return
        if check["status"] == "failed":
            raise InvalidRunError(f"an entry failed its check: {check['detail']}")
        await asyncio.sleep(_POLL_SECONDS)


async def _play(servers: Servers, prepared: Prepared, kills: int) -> Run:
    """Play the tournament, and kill services so many times, at even shares of its games."""
    progress(f"Playing, with {kills} kills")
    run, victims = Run(), cycle(_VICTIMS)

    async def ask(method: str, path: str = "") -> Any:
        return await post(servers.ports[0], prepared.path + path, {}, prepared.organiser_token, method)

    cpu_before = servers.usage().cpu_seconds
    began = last_game_at = time.perf_counter()
    state = await ask("POST", "/start")
    while state["status"] != "finished":
        await asyncio.sleep(_POLL_SECONDS)
        run.peak_resident_kb = max(run.peak_resident_kb, servers.usage().resident_kb)
        for backend in servers.services("backend"):
            run.peak_backend_kb = max(run.peak_backend_kb, backend.memory_info().rss // 1024)
        if (asked_at := time.perf_counter()) - last_game_at > _STALL_SECONDS:
            raise InvalidRunError(f"no game has ended for {_STALL_SECONDS} s, after {run.games}")
        try:
            state = await ask("GET")
        except (OSError, InvalidRunError):
            if run.kills:  # The launcher is starting the backend again.
                continue
            raise
        run.slowest_reply_seconds = max(run.slowest_reply_seconds, time.perf_counter() - asked_at)
        if not (done := state["progress"]) or done["games_played"] <= run.games:
            continue
        run.games, last_game_at = done["games_played"], asked_at
        if (run.kills + 1) / (kills + 1) <= run.games / done["games_total"] < 1:
            run.kills += _kill(servers, next(victims), run.games)
    run.seconds, run.games = time.perf_counter() - began, state["progress"]["games_played"]
    run.cpu_seconds = servers.usage().cpu_seconds - cpu_before
    run.standings, run.pairings = state["standings"], (await ask("GET", "/pairings"))["pairings"]
    return run


def _kill(servers: Servers, names: tuple[str, ...], games: int) -> bool:
    """Send SIGKILL to services, unless one of them is still down. Return whether it was sent."""
    processes = [process for name in names for process in servers.services(name)]
    if len(processes) < len(names):
        return False
    progress(f"Killing {' and '.join(names)} after {games} games")
    for process in processes:
        process.kill()
    return True


if __name__ == "__main__":
    typer.run(main)
