import json
import re
import subprocess

import pytest

from botproject.layout import ENTRY_POINTS
from botproject.reading import read_path
from games.catalog import GAMES
from tests.kob.terminal import kob, terminal

# The first statement of move, and one that prints.
PRINTS = {
    "python": ("blocked = [row", 'print("thinking")'),
    "javascript": ("const blocked =", 'console.log("thinking")'),
    "java": ("int[][] blocked =", 'System.out.println("thinking")'),
    "cpp": ("Rows blocked =", '__builtin_printf("thinking\\n")'),
}
# What to type in each debugger (a number is one of the README's commands), and what it then prints.
DIALOGUES = {
    "python": [("", r"bot\.py.*\(Pdb\)"), ("p state['step'] * 11", "55")],
    "javascript": [("", "Break on start.*debug>"), (0, r"bot\.js:\d+.*debug>"), ("exec state.step * 11", "55")],
    "java": [("", "> "), (0, "> "), (1, r"Breakpoint hit.*main\[1\]"), ('print state.getInt("step") * 11', "55")],
    "cpp": [("", r"Rows blocked = .*\(gdb\)"), ("info args", "state = @")],
}


def readme_commands(folder, heading):
    section = (folder / "README.md").read_text().split(f"## {heading}\n")[1].split("##")[0]
    return re.findall(r"^    (.+)", section, re.M)


def shell(command, folder, **options):
    return subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True, check=True, **options)


@pytest.mark.slow
@pytest.mark.parametrize("language", ENTRY_POINTS)
def test_a_starter_builds_runs_and_debugs_as_its_readme_says(tmp_path, language):
    folder = tmp_path / "我的 bot"
    assert kob("new", folder, "--language", language).exit_code == 0
    entry, (statement, printing) = folder / ENTRY_POINTS[language], PRINTS[language]
    entry.write_text(entry.read_text().replace(statement, f"{printing}; {statement}"))
    *build, run = readme_commands(folder, "Run it")
    for command in build:
        shell(command, folder)
    sample = folder / ".kob/state.json"
    line = sample.read_text()
    sample.write_bytes(b"\xef\xbb\xbf" + json.dumps(json.loads(line), indent=2).replace("\n", "\r\n").encode())
    ran = shell(run, folder)
    assert (ran.stdout, ran.stderr) == ('"right"\n', "thinking\n")

    # As `cmd:` does: each answer must come before the next state is sent.
    command = run.removesuffix(" .kob/state.json").split()
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for _ in range(2):
            print(line, end="", file=bot.stdin, flush=True)
            assert bot.stdout.readline() == '"right"\n'
    assert bot.returncode == 0

    (debug,) = readme_commands(folder, "Debug it")
    if stop := {"python": "breakpoint()", "javascript": "debugger"}.get(language):
        entry.write_text(entry.read_text().replace(statement, f"{stop}\n    {statement}"))
    to_type = debug.partition("then type: ")[2].split(", and: ")
    with terminal("sh", "-c", debug, cwd=folder) as screen:
        (_, prompt), *dialogue = DIALOGUES[language]
        screen.expect(prompt)
        for typed, expected in dialogue:
            screen.type(to_type[typed] if isinstance(typed, int) else typed, then=expected)

    project = read_path(folder)
    assert (project.language, list(project.files)) == (language, ["README.md"])


def test_the_game_gives_the_bot_and_the_sample_state(tmp_path):
    assert kob("new", tmp_path, "--language", " JS", "--game", "Gomoku").exit_code == 0
    assert json.loads((tmp_path / ".kob/project.json").read_text()) == {"game": "gomoku"}
    row, column = GAMES["gomoku"].bot_action(json.loads(shell(*readme_commands(tmp_path, "Run it"), tmp_path).stdout))
    assert json.loads((tmp_path / ".kob/state.json").read_text())["board"][row][column] == 0


def test_files_that_are_there_are_kept(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import enum, numpy\nclass Way(enum.Enum):\n    UP = numpy.int64(0)\ndef move(state):\n    return Way.UP\n"
    )
    (tmp_path / "README.md").symlink_to(tmp_path / "nowhere")
    assert "Kept as they were: bot.py, README.md" in kob("new", tmp_path).output
    assert not (tmp_path / "nowhere").exists()
    assert shell("python3 .kob/main.py .kob/state.json", tmp_path).stdout == "0\n"
    assert "Nothing was changed" in kob("new", tmp_path).output


@pytest.mark.parametrize(
    ("file", "arguments", "message"),
    [
        ("bot/bot.py", ["--language", "c++"], "holds bot.py, but no bot.cpp"),
        ("bot/mine.py", [], "holds mine.py, but no bot.py"),
        ("bot", [], "Not a directory"),
        ("other", ["--language", "rust"], "try python, javascript, java, cpp"),
        ("other", ["--game", "flyer"], "try snake, gomoku"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, file, arguments, message):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).touch()
    before = sorted(tmp_path.rglob("*"))
    ran = kob("new", tmp_path / "bot", *arguments)
    assert (ran.exit_code, message in ran.output, sorted(tmp_path.rglob("*"))) == (1, True, before), ran.output
