"""Bots that are commands: `cmd:` and `gomocup:`."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from botrunner.errors import RunnerError
from games.catalog import GAMES
from kob.duel import command_bot
from kob.duel.bots import BotLoader, LoadError, Player
from tests.botrunner.service import ROOT, eventually, gone
from tests.kob.duel_runs import ENVIRONMENT, KOB, TEMPLATE, result

PYTHON = f"{shlex.quote(sys.executable)} -S -E"
BURN = "import time\nwhile time.process_time() < 0.3: pass"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def python(source):
    return f"{PYTHON} -c {shlex.quote(source)}"


def moves(argument, count=1, game="snake", **changes):
    """Return the bot's decisions, up to its first fault, when it is given the first state over and over."""
    game, decisions = GAMES[game], []
    state = json.loads(json.dumps(game.bot_input(game.start(1, 2, {}), 0))) | {"time_ms": 100} | changes
    with closing(BotLoader(game)) as loader, closing(Player(loader.load(argument), game)) as player:
        while len(decisions) < count and not (decisions and decisions[-1].fault):
            decisions.append(player.move(state))
    return decisions


def test_a_command_plays_like_the_file_and_needs_no_sandbox(tmp_path):
    loop = """
import json, sys
open("starts", "a").write("s")
for line in open("/dev/stdin"):
    print("thinking", file=sys.stderr)
    print(json.dumps(move(json.loads(line))), end="\\r\\n\\n", flush=True)
open("ends", "a").write("e")
"""
    (tmp_path / "my bot.py").write_text(TEMPLATE.read_text() + loop)
    elsewhere = [sys.executable, "-c", "import platform, kob.cli; platform.machine = lambda: 'riscv64'; kob.cli.app()"]
    found = result(f"cmd:{PYTHON} 'my bot.py'", "house:easy", "--games", 4, command=elsewhere)
    assert found | {"bots": None} == result(TEMPLATE, "house:easy", "--games", 4) | {"bots": None}
    assert ((tmp_path / "starts").read_text(), (tmp_path / "ends").exists()) == ("ssss", True)


def test_a_player_asks_a_house_bot_and_a_file():
    for argument in ("house:easy", str(TEMPLATE)):
        assert [each.fault or each.answer is None for each in moves(argument, 2)] == [False, False]


def test_standard_error_is_the_log():
    (decision,) = moves("""cmd:read state; echo 想 >&2; echo '"up"'; read state""")
    assert (decision.answer, decision.prints) == ("up", "想\n")


@pytest.mark.parametrize(
    ("command", "fault", "cause"),
    [
        (python("import sys\nfor line in sys.stdin: print(0)"), "stalled", "flush standard output"),
        ("read state; printf 0", "crash", "End each reply with a newline"),
        ("read state; echo 0", "crash", "started once a game"),
        ("read state; exit 3", "crash", "status 3"),
        ("while read state; do echo up; done", "invalid", "'up', which is not JSON. A word needs its quotes"),
        ("while read state; do echo depth 3; done", "invalid", "print anything else to standard error"),
        ("while read state; do printf '3\\n0\\n'; done", "invalid", "more than one line"),
        ("while read state; do echo NaN; done", "invalid", "not finite"),
        ("while :; do printf 1111111111; done", "output", "4 KB"),
    ],
    ids=["no flush", "no newline", "one move", "exit", "word", "print", "two lines", "NaN", "flood"],
)
def test_a_mistake_in_the_protocol_is_named(monkeypatch, command, fault, cause):
    monkeypatch.setattr(command_bot, "_START_SLEEP_MS", 300)
    decision = moves(f"cmd:{command}", 2)[-1]
    assert (decision.fault, cause in decision.detail) == (fault, True), decision


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("cmd: ", "Write a command"),
        ("CMD:no-such-program --fast", "no program called no-such-program"),
        ("cmd:sh 'open", "No closing quotation"),
        ("cmd:./plain", "not executable"),
        ("cmd:my-bot", r"write \./my-bot"),
        ("cmd:./my-bot", "#! line"),
        ("cmd:cd . && no-such-program", "no-such-program: .*not found"),
        ("gomocup:sh", "--game gomoku"),
    ],
)
def test_a_command_that_cannot_run_is_no_loss_but_an_error(tmp_path, argument, message):
    (tmp_path / "plain").touch()
    (tmp_path / "my-bot").write_text("#!/no/such/interpreter\n")
    (tmp_path / "my-bot").chmod(0o755)
    with pytest.raises((LoadError, RunnerError), match=message):
        moves(argument)


@pytest.mark.parametrize(
    "work",
    [
        python(BURN),
        python(f"import threading; threading.Thread(target=exec, args=({BURN!r},)).start()"),
        python(f"import subprocess; subprocess.run({python(BURN)!r}, shell=True, start_new_session=True)"),
        f"({python(BURN)} &) | cat",
        "for each in 1 2 3 4 5 6 7 8; do " + python(BURN.replace("0.3", "0.04")) + "; done",
    ],
    ids=["child", "thread", "other session", "orphan", "short-lived children"],
)
def test_all_of_a_commands_processes_are_timed(work):
    first, second = moves(f"cmd:while read state; do {work}; echo 0; done", 2)
    assert (first.fault, first.cpu_ms < 600, second.fault) == (None, True, "time"), (first, second)


def test_a_command_cannot_think_in_its_opponents_time(tmp_path):
    game = GAMES["snake"]
    bot = BotLoader(game).load("cmd:read state; while :; do :; done & echo $! > pid; echo 0; read state")
    with closing(Player(bot, game)) as player:
        player.move({"time_ms": 100})
        thinker = psutil.Process(int((tmp_path / "pid").read_text()))
        eventually(lambda: thinker.status() == psutil.STATUS_STOPPED)
    eventually(lambda: gone(thinker))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_stopping_ends_all_of_a_commands_processes(tmp_path, stop):
    detached = python("import os, time; os.setsid(); open('detached', 'a').write(f'{os.getpid()} '); time.sleep(99)")
    bot = f"cmd:trap '' TERM HUP; (sleep 99 & echo $! $$ >> pids); {detached}"
    command = [*KOB, "duel", bot, "house:easy", "house:medium", "--games", "1", "--move-ms", "60000", "--json"]
    files = tmp_path / "pids", tmp_path / "detached"
    with subprocess.Popen(command, env=ENVIRONMENT, start_new_session=True, stdout=subprocess.PIPE) as process:
        eventually(lambda: files[1].exists() and files[1].read_text())
        started = [psutil.Process(int(pid)) for file in files for pid in file.read_text().split()]
        os.killpg(process.pid, stop)
        output, _ = process.communicate()
    assert len(started) == 3
    eventually(lambda: all(map(gone, started)))
    if stop == signal.SIGINT:
        assert (process.returncode, json.loads(output)["interrupted"]) == (130, True)


def test_a_gomocup_command_plays_like_the_file():
    engine, options = ROOT / "tests/botrunner/engines/pbrain-first.py", ("--game", "gomoku", "--games", 2)
    as_file, as_command = result("house:easy", engine, f"gomocup:{PYTHON} {engine}", *options)["opponents"]
    assert (as_command | {"bots": None}, as_file["faults"]) == (as_file | {"bots": None}, [0, 0])


def test_an_engine_that_drops_commands_just_after_its_move_plays_and_gets_its_parameters():
    engine = """
import sys, threading, time
thinking = False
def think():
    global thinking
    print("7,7", flush=True)
    time.sleep(0.005)
    thinking = False
for line in sys.stdin:
    if thinking: continue
    print(line.strip(), file=sys.stderr, flush=True)
    if line.startswith("START"): print("OK", flush=True)
    if line.startswith(("BEGIN", "DONE")):
        thinking = True
        threading.Thread(target=think).start()
"""
    params = {"max_node": 1e6, "pondering": False, "max_memory": 5}
    decisions = moves(f"gomocup:{python(engine)}", 10, "gomoku", params=params)
    assert [each.answer for each in decisions] == [[7, 7]] * 10, decisions
    sent = decisions[0].prints.splitlines()
    assert {"INFO timeout_turn 100", "INFO max_node 1000000", "INFO pondering 0", "INFO max_memory 5"} < set(sent)


def test_a_player_can_start_early_and_allow_more_than_the_state_says(tmp_path):
    engine = f"{python(BURN)}; touch loaded; read start; echo OK; read info; echo $info >&2; echo 7,7; cat > rest"
    game = GAMES["gomoku"]
    with closing(Player(BotLoader(game).load(f"gomocup:{engine}"), game, limit_ms=5000)) as player:
        player.start()
        eventually((tmp_path / "loaded").exists)
        decision = player.move({"size": 15, "stones": [], "time_ms": 100})
    assert (decision.limit_ms, decision.cpu_ms < 200, decision.prints.strip()) == (
        15_250,
        True,
        "INFO timeout_turn 100",
    )
