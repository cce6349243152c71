import json
import os
import pty
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from botproject.layout import language_of
from botrunner.languages import LANGUAGES
from games.series import Score
from kob.duel.arguments import parse_bots
from kob.duel.report import Report
from tests.botrunner.service import ROOT, eventually, gone
from tests.kob.duel_runs import ENVIRONMENT, KOB, TEMPLATE, duel, result
from tests.support.needs import need


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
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
    assert ran.stdout.endswith("These games do not show which is stronger. More games may.\n")


@pytest.mark.parametrize(("points", "verdict"), [(1, "A is stronger than B."), (0, "A is weaker than B.")])
def test_a_clear_lead_is_put_in_words(points, verdict):
    report = Report("snake", ("a.py", "b.py"), seed=0, sprt=False, score=Score(points=[points] * 20))
    assert report.as_text().splitlines()[-1] == verdict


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


def test_a_folder_and_its_zip_play_like_the_single_file(write, tmp_path):
    write("我的/brain.py", TEMPLATE.read_text())
    write("我的/module.txt", "brain")
    write("我的/bot.py", "move = __import__(open('module.txt').read()).move")
    archive = shutil.make_archive(tmp_path / "bot", "zip", tmp_path, "我的")
    each = result("house:easy", TEMPLATE, tmp_path / "我的", archive, "--games", 2)["opponents"]
    assert [(found["faults"], found["steps"]) for found in each] == [([0, 0], each[0]["steps"])] * 3


@pytest.mark.parametrize("broken", ["Bot.py", "lib/helper.py"])
def test_a_compile_error_names_the_file(write, tmp_path, broken):
    write("top/Bot.py", "import lib.helper\ndef move(state): return 0")
    write("top/lib/helper.py", "")
    write(f"top/{broken}", "move = 1\nreturn 1 +")
    shutil.make_archive(tmp_path / "bot", "zip", tmp_path, "top")
    assert duel("top", "house:easy", cwd=tmp_path).stderr.startswith(f"top/{broken}:2: ")
    assert duel("bot.zip", "house:easy", cwd=tmp_path).stderr.startswith(f"bot.zip/top/{broken}:2: ")


def test_several_opponents_get_a_result_each_and_one_in_all(tmp_path):
    options = "--games", 5, "--seed", 2
    found = result(TEMPLATE, "house:easy", "house:medium", *options, "--save-losses", tmp_path)
    alone = [result(TEMPLATE, name, *options) for name in ("house:easy", "house:medium")]
    assert [each | {"saved": []} for each in found["opponents"]] == alone
    assert (found["games"], found["wins"][1]) == (10, sum(each["wins"][1] for each in alone))
    assert len(found["saved"]) == len(list(tmp_path.glob("seed2-opponent[12]-game000?.json"))) == found["wins"][1]
    assert found["elo"]["low"] < found["elo"]["difference"] < found["elo"]["high"]


def test_sprt_stops_for_each_opponent_alone():
    ran = duel("house:medium", "house:easy", "house:medium", "house:easy", "--sprt", "--games", 60)
    first, second, third, total = ran.stdout.split("\n\n")
    assert (first == third, "A is stronger" in first, "A is stronger" in second) == (True, True, False)
    assert ("against 3 opponents" in total, "Elo" in total) == (True, False)


def test_the_move_time_is_told_and_enforced(write):
    source = """import time
def move(state):
    print(state["time_ms"])
    until = time.process_time() + 0.1 * (state["step"] == 2)
    while time.process_time() < until: pass
    return "up"
"""
    ran = duel(write("slow.py", source), "house:easy", "--games", 1, "--move-ms", 30, "--seed", 1)
    assert "more than 30 ms of CPU time.\n    It printed:\n    30\n" in ran.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("lr=0.1.py", "def move(s): return f\"{s['params']['way']}{s['params']['depth'] + 1}\""),
        ("bot.js", "function move(s) { return s.params.way + (s.params.depth + 1); }"),
        (
            "Bot.java",
            'class B { String move(kob.State s) { s = s.getState("params");'
            ' return s.getString("way") + (s.getInt("depth") + 1); } }',
        ),
        (
            "bot.cpp",
            'std::string move(const kob::State& s) { auto p = s.getState("params");'
            ' return p.getString("way") + std::to_string(p.getInt("depth") + 1); }',
        ),
    ],
    ids=["python", "javascript", "java", "cpp"],
)
def test_a_bot_plays_itself_with_other_parameters(write, tmp_path, name, source):
    language = LANGUAGES[language_of(name)]
    need(not language.missing(), language.label)
    write(name, source)
    ran = duel(name, "way=上", "depth=1", name, "depth=4", 'way="7"', "--games", 1, cwd=tmp_path)
    assert ("It answered '上2'" in ran.stderr, "It answered '75'" in ran.stderr) == (True, True), ran.stderr
    assert f"A  {name} way=上 depth=1" in ran.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["house:easy", "a=1"], "takes no parameters"),
        (["b.py", "a=1", "a=2"], "twice"),
        (["b.py", "a=1\nEND"], "one line"),
    ],
)
def test_a_bad_parameter_is_refused(words, message):
    with pytest.raises(ValueError, match=message):
        parse_bots(words)


def test_the_stack_is_as_deep_without_a_sandbox(write):
    source = "import resource\ndef move(state): raise ValueError(resource.getrlimit(resource.RLIMIT_STACK)[0])"
    arguments = write("deep.py", source), "house:easy", "--games", 1
    details = [result(*arguments, *flags)["first_faults"][0]["detail"] for flags in ([], ["--no-sandbox"])]
    assert int(details[0].split()[-1]) == int(details[1].split()[-1]) >= 64 * 2**20
