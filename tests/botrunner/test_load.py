"""Under load, work waits, runs at its priority, and stops when its caller hangs up."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest

from botrunner import host, limits
from botrunner.connection import await_replies
from botrunner.models import Program
from botrunner.priority import COMPILE_NICENESS, NICENESS
from botrunner.runner import Runner
from botrunner.sandbox.child import Child
from games.catalog import GAMES
from tests.botrunner.service import Service, command_line, cpp, eventually, gone, python, question
from tests.support.needs import need

SNAKE = GAMES["snake"]
EASY = {"game": "snake", "name": "easy"}
UP = python("def move(state): return 'up'")
SLEEPER = python("import time\ndef move(state): time.sleep(600)")


def call(runner, path, body):
    """Send a request, and return its socket. Closing that hangs up."""
    url, content = runner.http.base_url, json.dumps(body).encode()
    connection = socket.create_connection((url.host, url.port))
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: {runner.http.headers['Authorization']}\r\n"
    connection.sendall(f"{head}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode())
    connection.sendall(content)
    return connection


def has_priority(process, priority):
    return has_niceness(process, NICENESS[priority])


def has_niceness(process, niceness):
    autogroup = Path(f"/proc/{process.pid}/autogroup")
    try:
        of_session = int(autogroup.read_text().split()[-1]) if autogroup.exists() else niceness
        return (process.nice(), of_session) == (min(os.nice(0) + niceness, 19), niceness)
    except (OSError, psutil.NoSuchProcess):  # It has just ended.
        return False


def test_each_class_has_its_cpu_weight(each_runner):
    for priority in ("live", "interactive"):
        seats = [question(UP) | {"priority": priority} for _ in range(3)]
        each_runner.decide(*seats)
        assert len(each_runner.bots()) == 3
        eventually(lambda priority=priority: all(has_priority(bot, priority) for bot in each_runner.bots()))
        each_runner.release(*(seat["key"] for seat in seats))


@pytest.mark.parametrize("give_way", ["on", "off"])
def test_series_and_house_bots_have_their_class_weight(as_ordinary_user, give_way):
    with Service(series_give_way=give_way, **as_ordinary_user) as runner:
        runner.require().decide(question(EASY, SNAKE.bot_input(SNAKE.start(1, 2, {}), 0)) | {"priority": "interactive"})
        (house,) = (child for child in runner.descendants() if "spawn_main" in command_line(child))
        eventually(lambda: has_priority(house, "interactive"))
        for priority in ("league", "tournament"):
            series = {"game": "snake", "bots": [SLEEPER, EASY], "seed": 0, "stop": 1000, "priority": priority}
            wanted = priority if give_way == "on" else "live"
            with call(runner, "/series", series):
                eventually(lambda wanted=wanted: any(has_priority(bot, wanted) for bot in runner.bots()))
            eventually(lambda: not runner.bots())


def test_capacity_follows_the_settings(runner):
    found = runner.http.get("/capacity").json()
    assert (found["cores"], found["bot_processes"]) == (host.cores(), limits.PROCESSES)
    assert 1 <= found["series"] <= 8 * found["cores"]


@pytest.mark.parametrize(
    ("membership", "files", "limited"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "50000 100000", "a/b/memory.max": "4096"}, True),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, False),
        (
            "2:cpu,cpuacct:/docker/x\n1:memory:/docker/x",
            {
                "cpu/cpu.cfs_quota_us": "100000",
                "cpu/cpu.cfs_period_us": "100000",
                "memory/memory.limit_in_bytes": "4096",
            },
            True,
        ),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, False),
    ],
)
def test_a_cgroup_limits_cores_and_memory(tmp_path, monkeypatch, membership, files, limited):
    for name, content in {"membership": membership, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{content}\n")
    monkeypatch.setattr(host, "_MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(host, "_CGROUPS", tmp_path)
    whole = len(os.sched_getaffinity(0)), psutil.virtual_memory().total
    assert (host.cores(), host.memory_bytes()) == ((1, 4096) if limited else whole)


def test_a_full_runner_makes_matches_wait_and_seats_each_whole():
    with Service(max_processes=2) as runner, ThreadPoolExecutor() as pool:
        first, abandoned = question(UP), question(UP)
        runner.require().decide(first)

        def match():
            seats = question(UP), question(UP)
            answers = [decision["answer"] for decision in runner.decide(*seats)]
            runner.release(*(seat["key"] for seat in seats))
            return answers

        with call(runner, "/decide", {"questions": [abandoned, question(UP)]}):
            matches = [pool.submit(match) for _ in range(3)]
            assert runner.move(EASY, SNAKE.bot_input(SNAKE.start(1, 2, {}), 0))["fault"] is None
            assert (len(runner.bots()), any(each.done() for each in matches)) == (1, False)
        runner.release(first["key"])
        assert [each.result() for each in matches] == [["up", "up"]] * 3
        assert runner.bots() == []


@pytest.mark.parametrize("ending", ["hang up", "release"])
def test_a_move_that_nobody_waits_for_is_ended(runner, ending):
    """The bot is stopped from outside, so none of its limits would ever end it."""
    runner.compile(SLEEPER)  # Or the process that checks it could be taken for it.
    seat = question(SLEEPER, time_ms=60_000)
    with call(runner, "/decide", {"questions": [seat]}) as connection:
        eventually(lambda: any(bot.status() == psutil.STATUS_SLEEPING for bot in runner.bots()))
        (bot,) = runner.bots()
        bot.suspend()
        if ending == "release":
            runner.release(seat["key"])
            assert connection.recv(12) == b"HTTP/1.1 409"
    eventually(lambda: gone(bot))


def test_slow_compiles_use_every_core_hold_up_nothing_and_stop_on_hanging_up(runner):
    def compilers():
        return [child for child in runner.descendants() if command_line(child).split(" ")[0].endswith("cc1plus")]

    def slow(number):
        return cpp(f"#include <bits/stdc++.h>\nint move(const kob::State&) {{ return {number}; }}")

    runner.require("cpp")
    with ExitStack() as calls:
        stopped = set()
        for number in range(host.cores()):
            for _ in range(3):  # The same source takes one compiler.
                calls.enter_context(call(runner, "/compile", slow(number)))
            eventually(lambda: [each for each in compilers() if each.uids().real and each not in stopped])
            for compiler in compilers():
                compiler.suspend()
                stopped.add(compiler)
        for number in range(100, 200):
            calls.enter_context(call(runner, "/compile", slow(number)))
        assert runner.compile(python("move = print"))["ok"]
        assert runner.move(cpp("int move(const kob::State&) { return 2; }"))["answer"] == 2
        assert (set(compilers()), len(stopped)) == (stopped, host.cores())
        eventually(lambda: all(has_niceness(compiler, COMPILE_NICENESS) for compiler in stopped))
    eventually(lambda: all(map(gone, stopped)))
    assert runner.compile(cpp("int move(const kob::State&) { return 3; }"))["ok"]
    eventually(lambda: not compilers())


def test_a_starved_bot_is_waited_for_but_one_that_only_looks_starved_is_not(monkeypatch):
    """One stays stopped, as if it got no core. The other naps but is never seen asleep, as on a busy host."""
    monkeypatch.setattr(limits, "overdue_ms", lambda _: 0)
    monkeypatch.setattr(limits, "EXTRA_SLEEP_MS", 0)
    monkeypatch.setattr(Child, "asleep", lambda _: False)
    source = "import time\ndef move(state):\n    while state: time.sleep(0.05)\n    return 1"
    with closing(Runner()) as runner, ExitStack() as bots:
        need(not runner.unavailable_reason, "An isolation")
        built = runner.build(Program(**python(source)))
        starved, napping = (bots.enter_context(closing(built.start(SNAKE))) for _ in range(2))
        eventually(lambda: psutil.Process(starved.pid).status() == psutil.STATUS_STOPPED)
        monkeypatch.setattr(starved.connection._child, "resume", lambda: None)
        starved.begin_move(b"{}", 100)
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(await_replies, [starved.connection])
            try:
                assert (napping.move(b'{"go":1}', 1500).fault, waiting.done()) == ("stalled", False)
            finally:
                os.kill(starved.pid, signal.SIGCONT)
        assert starved.end_move().answer == 1
