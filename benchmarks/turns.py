"""What a turn of a live match costs the server in CPU, memory and delay.

Logged-in users meet through the queue of a real `kob serve` and play rated snake by hand, with saving on. The server
ends no turn sooner than 200 ms after it opened, so a match's moves are sent 200 ms after its last frames came; any
sooner, and the delay would be that pacing. A match thus makes a little under 5 turns a second, and fewer as delays
grow: `turns_s` is the true rate, and `turns_pct` its share of 5. The matches are spread evenly over those 200 ms.

CPU and resident memory are those of every process of the server. Memory is the growth from a server that has played
one match and has no socket open.
"""

import asyncio
import os
import shutil
import sys
import time
from pathlib import Path
from typing import Annotated

import orjson
import typer

from benchmarks.load.driver import progress, run_driver
from benchmarks.load.long_matches import MAX_SECONDS, TURNS_A_SECOND, LongMatches
from benchmarks.load.servers import Servers
from benchmarks.load.short_match import warm_up
from benchmarks.load.users import register

_REPORT = """\
{matches} matches, {turns_s} turns a second ({turns_pct}% of full pace), {late} late, {wrong} wrong, {stopped} cut short
CPU a turn       {cpu_us_turn} µs
Memory a socket  {kb_conn} KB ({kb_conn_anonymous} without mapped files), over {idle_mb} MB when idle
Delay            {p50_ms} ms at the median, {p99_ms} ms at p99, {max_ms} ms at most
Share of a core  {server_pct}% for the server, {driver_pct}% for the driver"""


def main(
    matches: Annotated[int, typer.Option(min=1, max=5000, help="In play at once.")] = 500,
    seconds: Annotated[int, typer.Option(min=1, max=MAX_SECONDS, help="The measured window.")] = MAX_SECONDS,
    backends: Annotated[int, typer.Option(min=1, max=8, help="With several, opponents are on different ones.")] = 1,
    profile: Annotated[Path | None, typer.Option(help="Has py-spy write a backend's folded stacks here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Prints the figures as one line of JSON.")] = False,
) -> None:
    if profile and not shutil.which("py-spy"):
        sys.exit("--profile needs py-spy on the PATH.")
    figures = run_driver(lambda servers: _measure(servers, matches, seconds, profile), backends)
    print(orjson.dumps(figures).decode() if as_json else _REPORT.format(**figures))
    if figures["wrong"] or figures["stopped"]:
        sys.exit("The run is not valid: matches ended early, or messages were wrong.")


async def _measure(servers: Servers, matches: int, seconds: int, profile: Path | None) -> dict[str, float]:
    users = await register(2 * matches, servers.ports)
    await warm_up(users[:2])
    idle, long_matches, pids = servers.usage(), LongMatches(servers.ports), servers.backend_pids()
    async with long_matches.playing(users, seconds):
        progress(f"Measuring for {seconds} s; backend pid {', '.join(map(str, pids))}")
        spy = await _start_profiler(pids[0], seconds, profile) if profile else None
        before = servers.usage()
        long_matches.start_counting()
        began, driver_began = time.perf_counter(), time.process_time()
        await asyncio.sleep(seconds)
        elapsed, driver_seconds = time.perf_counter() - began, time.process_time() - driver_began
        stats, after = long_matches.counted(), servers.usage()
    if spy:
        await spy.wait()
    server_seconds = after.cpu_seconds - before.cpu_seconds
    return {
        "cpu_us_turn": round(1e6 * server_seconds / len(stats.delays), 1),
        "kb_conn": round((after.resident_kb - idle.resident_kb) / len(users), 1),
        "p99_ms": round(stats.delay_ms(0.99), 1),
        "p50_ms": round(stats.delay_ms(0.5), 1),
        "max_ms": round(stats.delay_ms(1), 1),
        "kb_conn_anonymous": round((after.anonymous_kb - idle.anonymous_kb) / len(users), 1),
        "matches": matches,
        "turns_s": round(len(stats.delays) / elapsed),
        "turns_pct": round(100 * len(stats.delays) / (elapsed * matches * TURNS_A_SECOND), 1),
        "late": stats.late,
        "wrong": stats.wrong,
        "stopped": stats.stopped,
        "redrawn": long_matches.redrawn,
        "idle_mb": idle.resident_kb // 1024,
        "server_pct": round(100 * server_seconds / elapsed),
        "driver_pct": round(100 * driver_seconds / elapsed),
        "load": round(os.getloadavg()[0], 1),
    }


async def _start_profiler(pid: int, seconds: int, output: Path) -> asyncio.subprocess.Process:
    options = ["--pid", str(pid), "--duration", str(seconds), "--format", "raw", "--output", str(output)]
    return await asyncio.create_subprocess_exec("py-spy", "record", "--nonblocking", *options, stdout=sys.stderr)


if __name__ == "__main__":
    typer.run(main)
