import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.botrunner.service import ROOT, eventually, gone

TEMPLATE = ROOT / "games/snake/templates/bot.py"
KOB = [sys.executable, "-m", "kob"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}


def duel(*arguments, command=KOB, **options):
    return subprocess.run(
        [*command, "duel", *map(str, arguments)], env=ENVIRONMENT, capture_output=True, text=True, **options
    )


def result(*arguments, **options):
    ran = duel(*arguments, "--json", **options)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores():
    arguments = TEMPLATE, "house:easy", "--game", "snake", "--games", 21
    first = result(*arguments, "--seed", 3)
    assert (first["games"], sum(first["wins"]) + first["draws"], first["faults"]) == (21, 21, [0, 0])
    assert first["elo"]["low"] > 0
    one_core = {min(os.sched_getaffinity(0))}
    assert result(*arguments, "--seed", 3, preexec_fn=lambda: os.sched_setaffinity(0, one_core)) == first
    assert result(*arguments, "--seed", 4)["steps"] != first["steps"]


def test_each_map_is_played_from_both_seats():
    ran = duel("house:medium", "HOUSE:Medium", "--games", 6)
    assert ("A scores 50.0%: +0 Elo, 95% interval -" in ran.stdout, ran.stderr) == (True, "")


@pytest.mark.parametrize(("a", "b", "verdict"), [("medium", "easy", "stronger"), ("easy", "medium", "not_stronger")])
def test_sprt_stops_once_it_knows(a, b, verdict):
    found = result(f"house:{a}", f"house:{b}", "--sprt")
    assert (found["sprt"], found["games"] < 200) == (verdict, True)


def test_sprt_stops_at_the_cap():
    found = result("house:easy", "house:easy", "--sprt", "--games", 4)
    assert (found["sprt"], found["games"]) == (None, 4)


def test_a_fault_is_counted_and_shown_once_as_plain_text(write):
    bot = write("Crash.PY", "\ufeffdef move(state):\r\n    raise ValueError('\\x1b[2J[bold]蛇')\r\n")
    ran = duel("house:easy", bot, "--games", 3, "--json")
    found = json.loads(ran.stdout)
    assert (found["wins"], found["faults"], found["first_faults"][0]) == ([3, 0], [0, 3], None)
    assert (ran.stderr.count("ValueError: \\x1b[2J[bold]蛇"), "line 2, in move" in ran.stderr) == (1, True)
    assert "\x1b" not in ran.stdout + ran.stderr


def test_losses_are_saved_with_their_logs_and_overwrite_nothing(write, tmp_path):
    bot, folder = write("up.py", "def move(state):\n    print('hello')\n    return 'up'"), tmp_path / "a" / "b"
    found = result(bot, "house:medium", "--games", 3, "--save-losses", folder)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert sorted(map(str, before)) == found["saved"]
    assert len(before) == found["wins"][1] > 0
    for file, content in before.items():
        record = json.loads(content)
        (log,) = record["logs"]
        assert record["players"][1 - log["seat"]]["name"] == "house:medium"
        assert [record["players"][seat]["bot"] for seat in (log["seat"], 1 - log["seat"])] == ["Bot", None]
        assert (record["result"]["places"][log["seat"]], log["moves"][0]["prints"]) == (2, "hello\n")
        subprocess.run([*KOB, "verify", file], env=ENVIRONMENT, check=True)

    again = result(
        write("up.py", "def move(state): return 'left'"), "house:medium", "--games", 3, "--save-losses", folder
    )
    assert len(list(folder.iterdir())) == len(before) + again["wins"][1]
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("bad.py", "def move(state):\n    return 1 +\n", "bad.py:2: invalid syntax"),
        ("empty.py", "", "empty.py: There is no function called move"),
        ("wide.py", "move = 1".encode("utf-16"), "not UTF-8"),
        ("long.py", "#" * 300_000, "256 KB"),
        ("bot.txt", "", ".py, .java"),
        ("missing.py", None, "No such file"),
        ("house:nobody", None, "house:easy"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_bot_gets_one_clear_line(write, name, content, message):
    ran = duel("house:easy", name if content is None else write(name, content))
    assert (ran.returncode, ran.stdout, message in ran.stderr, ran.stderr.count("\n")) == (1, "", True, 1), ran.stderr


def test_without_a_sandbox_files_run_only_on_request(write):
    elsewhere = [sys.executable, "-c", "import platform, kob.cli; platform.machine = lambda: 'riscv64'; kob.cli.app()"]
    refused = duel(TEMPLATE, "house:easy", command=elsewhere)
    assert (refused.returncode, "--no-sandbox" in refused.stderr) == (1, True)
    assert result("house:easy", "house:easy", "--games", 2, command=elsewhere)["games"] == 2
    arguments = TEMPLATE, "house:easy", "--games", 4
    assert result(*arguments, "--no-sandbox", command=elsewhere) == result(*arguments)


def test_only_the_flag_lets_a_bot_out(write):
    bot = write("nosy.py", f"open({str(write('mine', ''))!r})\ndef move(state): return 0")
    assert result(bot, "house:easy", "--games", 1)["faults"] == [1, 0]
    assert result(bot, "house:easy", "--games", 1, "--no-sandbox")["faults"] == [0, 0]


@pytest.mark.parametrize(("body", "fault"), [("while state['step'] > 1: pass", "time"), ("time.sleep(60)", "stalled")])
def test_the_clock_runs_without_a_sandbox_too(write, body, fault):
    bot = write("slow.py", f"import time\ndef move(state):\n    {body}\n    return 'up'")
    assert result(bot, "house:easy", "--games", 1, "--no-sandbox")["first_faults"][0]["fault"] == fault


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    command = [*KOB, "duel", "house:easy", "house:easy", "--games", "7", "--json"]
    with subprocess.Popen(
        command, env=ENVIRONMENT | {"TERM": "xterm"}, stdout=subprocess.PIPE, stderr=theirs
    ) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # which is how a terminal ends
            while chunk := os.read(ours, 4096):
                shown += chunk
        assert json.load(process.stdout)["games"] == 7
    os.close(ours)
    assert b"7/7" in shown


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]], ids=["sandbox", "none"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_stopping_leaves_nothing_running_and_ctrl_c_gives_the_score(write, tmp_path, flags, stop):
    bot, folder = write("up.py", "def move(state): return 'up'"), tmp_path / "losses"
    command = [*KOB, "duel", bot, "house:medium", "--games", "1000000", "--json", "--save-losses", folder, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=ENVIRONMENT, start_new_session=True, **pipes) as process:
        eventually(lambda: len(list(folder.glob("*"))) > 4)
        started = psutil.Process(process.pid).children(recursive=True)
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        output, errors = process.communicate()
    eventually(lambda: all(map(gone, started)))
    if stop == signal.SIGINT:
        found = json.loads(output)
        assert (process.returncode, errors, found["interrupted"], found["faults"]) == (130, b"", True, [0, 0])
        assert found["wins"][1] == len(list(folder.iterdir()))


def test_gomoku_is_played_from_another_opening_in_each_pair_of_games(tmp_path):
    engine, template = ROOT / "tests/botrunner/engines/pbrain-first.py", ROOT / "games/gomoku/templates/bot.py"
    score = result(engine, template, "--game", "gomoku", "--games", 4, "--save-losses", tmp_path)
    assert (score["wins"], score["faults"]) == ([0, 4], [0, 0])
    assert len({str(json.loads(file.read_text())["setup"]["options"]) for file in tmp_path.iterdir()}) == 2
