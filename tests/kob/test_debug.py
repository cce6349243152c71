import json
import re
import shutil
import subprocess

import psutil
import pytest

from games.catalog import GAMES
from games.record import RecordedPlayer
from games.simulation import play_out
from tests.botrunner.service import ROOT, eventually, gone
from tests.kob.terminal import ENVIRONMENT, KOB, kob, terminal

# Each counts its moves, and reads the answer from a data file through a second source file.
PROJECTS = {
    "python": {
        "bot.py": "import functools\nfrom main import way\nmade = 0\n"
        "def logged(f):\n    return functools.wraps(f)(lambda state: f(state))\n"
        "@logged\ndef move(state):\n    global made\n    made += 1  # HERE\n    return way()\n",
        "main.py": "def way():\n    return open('data/way.txt').read()\n",
    },
    "javascript": {
        "bot.js": "const way = require('./helper');\nlet made = 0;\n"
        "export function move(state) {\n  made += 1; // HERE\n  return way();\n}\n",
        "helper.js": "module.exports = () => require('fs').readFileSync('data/way.txt', 'utf8');\n",
    },
    "java": {
        "Bot.java": "\ufeffpackage my.bots;\n// public class Decoy\npublic class Mine {\n  int made;\n"
        "  public String move(kob.State state) throws Exception {\n    made += 1; // HERE\n"
        "    return Helper.way();\n  }\n}\n",
        "Bot2.java": "class Bot { String move(kob.State state) { return null; } }",
        "test/BotTest.java": "import org.junit.Test;",
        "Helper.java": "package my.bots;\nimport java.nio.file.*;\nclass Helper {\n"
        '  static String way() throws Exception { return Files.readString(Path.of("data/way.txt")); }\n}\n',
    },
    "cpp": {
        "Bot.cc": "std::string way();\nint made;\n"
        "std::string move(const kob::State& state) {\n  made += 1; // HERE\n  return way();\n}\n"
        "int main() { return 7; }\n",
        "test/bot_test.cpp": "#include <no_such_library.h>\n",
        "train.cpp": "int made;\nint main() {}\n",
        "src/helper.cpp": '#include <cstdio>\n#include "kob.h"\nstd::string way() {\n  char text[9] = "";\n'
        '  return std::fgets(text, 9, std::fopen("data/way.txt", "r"));\n}\n',
    },
}
# The prompt, and how to print a value and go on.
DEBUGGERS = {
    "python": (r"\(Pdb\) ", "p", "continue"),
    "javascript": ("debug> ", "exec", "cont"),
    "java": (r"main\[1\] ", "print", "cont"),
    "cpp": (r"\(gdb\) ", "print", "continue"),
}
WARNING = 'Warning: on step 2 the bot answers "up", which is 0, but the record has 1.'


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder


def write_record(path, game, moves, options, logged=(0,)):
    players = [RecordedPlayer(name=name) for name in ("mine.py", "other.py")]
    record = play_out(GAMES[game], 0, players, lambda _, seat, step: moves[seat].get(step), options)
    path.write_text(json.dumps(record.model_dump() | {"logs": [{"seat": seat, "moves": []} for seat in logged]}))
    return path


@pytest.fixture
def record(tmp_path):
    """Seat 0 goes up, right, up and up, and gives no move on step 5."""
    walls = "".join("1" if row in (0, 12) or column in (0, 13) else "0" for row in range(13) for column in range(14))
    moves = {1: 0, 2: 1, 3: 0, 4: 0}, dict.fromkeys(range(1, 6), 2)
    return write_record(tmp_path / "loss.json", "snake", moves, {"map": walls})


def project(tmp_path, language):
    return write(tmp_path / "我的 bot", {**PROJECTS[language], "data/way.txt": "up"})


def debug(*arguments, **options):
    options = {"env": ENVIRONMENT, "input": "", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} | options
    return subprocess.run([*KOB, "debug", *map(str, arguments)], text=True, timeout=100, **options)


@pytest.mark.slow
@pytest.mark.parametrize("language", PROJECTS)
def test_it_stops_in_move_with_the_memory_of_the_earlier_steps(tmp_path, record, language):
    folder, (prompt, show, go_on) = project(tmp_path, language), DEBUGGERS[language]
    before = sorted(folder.rglob("*"))
    with terminal(*KOB, "debug", folder, record, "--step", 4) as screen:
        shown = screen.expect(f"HERE.*{prompt}")
        assert re.findall(r"Warning: [^\r]*", shown) == [WARNING]
        screen.type(f"{show} made * 111", then=f"333.*{prompt}")
        screen.type(go_on, then='On step 4 the bot answers "up", as in the record.')
        if language == "cpp":
            screen.expect(f"exited normally.*{prompt}")
            screen.type("run", then=f"HERE.*{prompt}")
            screen.type("print made * 111", then=f"333.*{prompt}")
            screen.type("kill", then="y or n")
            screen.type("y", then=prompt)
            screen.type("quit")
        if language == "javascript":
            screen.type(".exit")
        assert screen.process.wait(60) == 0
    assert sorted(folder.rglob("*")) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "attach", "start"),
    [
        ("javascript", ["node", "inspect"], None),
        ("java", ["jdb", "-attach"], "stop in my.bots.Mine.move"),
    ],
)
def test_an_editor_can_attach(tmp_path, record, language, attach, start):
    prompt, show, go_on = DEBUGGERS[language]
    with terminal(*KOB, "debug", project(tmp_path, language), record, "--attach") as screen:
        address = re.search(r"127\S+\d", screen.expect(r"Attach your editor to \S+\d[.,]\s"))[0]
        with terminal(*attach, address) as editor:
            if start:
                editor.expect("> ")
                editor.type(start, then="Set breakpoint")
                screen.type("")
            editor.expect(f"[Bb]reak.*{prompt}")
            editor.type(f"{show} made * 111", then="444")
            editor.type(go_on)
            screen.expect("On step 5 .* but the record has no move.")


def test_a_zip_runs_with_no_debugger(tmp_path, record):
    archive = shutil.make_archive(tmp_path / "bot", "zip", tmp_path, project(tmp_path, "javascript").name)
    ran = debug(archive, record, "--no-debugger")
    assert (ran.returncode, ran.stdout.splitlines()[1:]) == (
        0,
        [WARNING, 'On step 5 the bot answers "up", which is 0, but the record has no move.'],
    )


def test_a_javascript_module_stops_in_move_and_takes_piped_commands(tmp_path, record):
    source = "import { way } from './way.js';\nexport const move = (state) => {\n  return way; // HERE\n};\n"
    folder = write(tmp_path / "bot", {"bot.js": source, "way.js": "export const way = 'up';"})
    ran = debug(folder, record, input="exec way + state.step\n")
    assert (ran.returncode, bool(re.search("HERE.*up5", ran.stdout, re.S))) == (0, True), ran.stdout


def test_a_crash_on_the_way_is_shown_with_its_step(tmp_path, record):
    bot = write(tmp_path, {"mine.py": "def move(state):\n    left = 3 - state['step']\n    return 0 // left\n"})
    ran = debug(bot / "mine.py", record, "--no-debugger")
    assert ran.returncode == 1
    assert re.search(r'last\):\n  File "\S*mine.py", line 3.*ended on step 3 .* give --step 3', ran.stdout, re.S)
    assert "(Pdb) 'left is 0'" in debug(bot / "mine.py", record, input="p f'left is {left}'\n").stdout


def test_ctrl_c_ends_a_bot_that_hangs_on_the_way(tmp_path, record):
    bot = write(tmp_path, {"a.js": "function move() { console.log(`pid ${process.pid}.`); for (;;); }"}) / "a.js"
    with terminal(*KOB, "debug", bot, record) as screen:
        process = psutil.Process(int(re.search(r"pid (\d+)", screen.expect(r"pid \d+\."))[1]))
        screen.type("\x03")
        assert screen.process.wait(60) == 130
        eventually(lambda: gone(process))


def test_quitting_pdb_is_quiet(tmp_path, record):
    ran = debug(project(tmp_path, "python"), record, input="quit\n")
    assert (ran.returncode, ran.stdout.endswith("(Pdb) ")) == (0, True), ran.stdout


def test_a_loss_of_a_duel_replays_without_a_warning(tmp_path):
    kob("new", tmp_path / "bot", "--game", "gomoku")
    arguments = "duel bot/bot.py house:medium --game gomoku --games 4 --save-losses losses"
    subprocess.run([*KOB, *arguments.split()], cwd=tmp_path, env=ENVIRONMENT, check=True)
    ran = debug(tmp_path / "bot", max((tmp_path / "losses").iterdir()), "--no-debugger")
    assert re.fullmatch(r"Replaying gomoku .*\nOn step \d+ .*, as in the record.\n", ran.stdout)


def test_a_loss_of_a_duel_replays_with_its_parameters_and_time(tmp_path):
    write(tmp_path, {"bot.py": "def move(s):\n    print(s['time_ms'], 'ms')\n    return s['params']['way']\n"})
    arguments = "duel bot.py way=left house:medium --move-ms 777 --games 1 --save-losses losses"
    subprocess.run([*KOB, *arguments.split()], cwd=tmp_path, env=ENVIRONMENT, check=True)
    ran = debug(tmp_path / "bot.py", *(tmp_path / "losses").iterdir(), "--no-debugger")
    assert '777 ms\nOn step 1 the bot answers "left", as in the record.' in ran.stdout


@pytest.mark.parametrize(
    ("logged", "arguments", "expected"),
    [
        ([1], [], [2, 4]),
        ([0, 1], [], [1, 3]),
        ([0], ["--seat", 1, "--step", 2], [2]),
        ([], [], "--seat 0 ('mine.py') or --seat 1 ('other.py')"),
        ([0], ["--seat", 2], "Say which seat"),
        ([0], ["--step", 2], "Seat 0 had no move on step 2. Try --step 1."),
        ([0], ["--step", 9], "There is no step 9. The last move of seat 0 was on step 3."),
    ],
)
def test_the_seat_and_the_steps(tmp_path, monkeypatch, logged, arguments, expected):
    monkeypatch.chdir(tmp_path)
    record = write_record(tmp_path / "game.json", "gomoku", ({1: [7, 7], 3: [7, 8]}, {2: [0, 0]}), {}, logged)
    ran = kob("debug", "./mine.py", record, "--save-states", "states", *arguments)
    if isinstance(expected, str):
        assert (ran.exit_code, expected in ran.output) == (1, True), ran.output
    else:
        assert [json.loads(line)["step"] for line in (tmp_path / "states").read_text().splitlines()] == expected
        assert "File exists" in kob("debug", "mine.py", record, "--save-states", "states").output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("[]", "holds 0 records"),
        ((ROOT / "games/flyer/showcase.jsonl").read_text().splitlines()[0], "which bots do not play"),
    ],
    ids=["empty", "no record", "flyer"],
)
def test_a_file_that_is_no_record_of_bots_is_refused(tmp_path, content, message):
    ran = kob("debug", "bot.py", write(tmp_path, {"game.json": content}) / "game.json")
    assert (ran.exit_code, message in ran.output) == (1, True), ran.output


@pytest.mark.parametrize("value", [2**64, "\ud800", json.loads("[" * 300 + "]" * 300)], ids=range(3))
def test_overrides_that_no_duel_could_have_written_are_refused(record, value):
    logs = [{"seat": 0, "overrides": {"params": value}}]
    record.write_text(json.dumps(json.loads(record.read_text()) | {"logs": logs}))
    ran = kob("debug", "bot.py", record)
    assert (ran.exit_code, "its overrides hold" in ran.output) == (1, True), ran.output


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("a.py", "# protocol: gomocup\n", "is a Gomocup engine"),
        ("a.py", "line = open('input.txt').read().split('#')\nprint(0)\n", "is a classic whole program"),
        ("A.java", "class A implements BotInterface { public Integer nextMove(String s) { return 0; } }", "classic"),
        ("a.cpp", "int move(const kob::State&) {\n  return nothing;\n}\n", "a.cpp:2:"),
    ],
    ids=["engine", "classic program", "classic Java", "compile error"],
)
def test_a_bot_that_cannot_be_debugged_gets_the_reason(tmp_path, record, name, source, message):
    ran = debug(write(tmp_path, {name: source}) / name, record)
    assert (ran.returncode, message in ran.stdout, "Traceback" in ran.stdout) == (1, True, False), ran.stdout


def test_a_missing_debugger_gets_the_way_to_install_it(tmp_path, record):
    (programs := tmp_path / "bin").mkdir()
    (programs / "g++").symlink_to(shutil.which("g++"))
    (programs / "dnf").symlink_to(shutil.which("true"))
    ran = debug(project(tmp_path, "cpp"), record, env=ENVIRONMENT | {"PATH": str(programs)})
    assert (ran.returncode, "sudo dnf install gdb" in ran.stdout) == (1, True), ran.stdout
