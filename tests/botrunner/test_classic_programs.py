"""Whole programs that read the classic line and print a move."""

import json

import pytest

from botrunner.classic.recognition import is_classic_program, with_local_input
from botrunner.models import MAX_SOURCE_BYTES
from tests.botrunner.service import ROOT, lose, python

STATES = [{"classic": f"0101#{row}#1#()#1#12#()"} for row in (11, 1)]
READERS = {
    "file": "open('input.txt').read()",
    "another server's path": "open('/botrunning/input.txt').read()",
    "device": "open('/dev/stdin').read()",
    "argument": "sys.argv[1]",
    "line": "input()",
    "to the end": "sys.stdin.read()",
}


@pytest.mark.parametrize("reader", READERS)
def test_the_line_is_everywhere_and_the_last_word_is_the_move(each_runner, reader):
    source = f"""import sys
row = int({READERS[reader]}.split("#")[1])
print("row", row)
move = 0 if row > 6 else 2
print(move, end=" " * 200 if row > 6 else "")
exit()
"""
    decisions = each_runner.play(python(source), *STATES)
    assert [(each["answer"], each["prints"]) for each in decisions] == [(0, "row 11\n"), (2, "row 1\n")], decisions
    assert each_runner.descendants() == []


@pytest.mark.parametrize(
    ("body", "fault", "cause"),
    [
        ("pass", "invalid", "without printing a move"),
        ("print(1); 1 / 0", "crash", "ZeroDivisionError"),
        ("print(1); raise SystemExit(3)", "crash", "status 3"),
        ("while True: pass", "time", "CPU time"),
        ("import time; time.sleep(60)", "stalled", "slept"),
        ("while True: print('x' * 999)", "output", "longer"),
    ],
)
def test_a_program_that_fails_has_a_fault(runner, body, fault, cause):
    decision = lose(runner, python(f"line = input()\n{body}"), STATES[0])
    assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision


def test_each_move_is_charged_up_to_the_programs_end(each_runner):
    source = "import time\ninput()\nend = time.process_time() + 0.06\nwhile time.process_time() < end: pass\nprint(1)"
    assert all(each["cpu_ms"] >= 60 for each in each_runner.play(python(source), *STATES))
    assert [each["fault"] for each in each_runner.play(python(source), *STATES, time_ms=55)] == [None, "time"]


def test_another_game_says_why_it_cannot_play(runner):
    assert "classic snake line" in lose(runner, python("input()\nprint(1)"), {"size": 15}, "gomoku")["detail"]


def test_it_plays_a_series(runner):
    bots = [python("import sys\nprint(len(sys.argv[1].split('#')) - 7)"), {"game": "snake", "name": "easy"}]
    lines = runner.http.post("/series", json={"game": "snake", "bots": bots, "seed": 0, "stop": 2}).text.splitlines()
    games = list(map(json.loads, lines))
    assert [{move["answer"] for move in game["logs"][game["seat"]]} for game in games] == [{0}, {0}]


@pytest.mark.parametrize(
    ("language", "source", "classic"),
    [
        ("python", "def move(x, y): ...\nprint(input().split('#'))", True),
        ("python", "# protocol: classic\nprint(0)", True),
        ("python", "def mov(state): print(0)", False),
        ("python", "def move(s): print('#' if s['walls'] else '')\nif __name__ == '__main__': move(input())", False),
        ("python", "def move(s): return s['classic'].split('#')[0]\nimport sys; sys.argv", False),
        ("python", "from search import move\nimport sys; sys.argv", False),
        ("javascript", "const [map] = process.argv[2].split(/#/); const move = 1; console.log(move)", True),
        ("javascript", "module.exports = require('./search'); process.argv", False),
        ("python", "p = input().split('#')\ncells = {'me': p[3], 'you': p[6]}\nprint(0)", True),
        ("python", "def move(state, way): ...\nprint(input ().split('#'))", True),
        ("python", "def move(s): return think(**s)\nif sys.argv[1:]: print('#')", False),
        ("python", "def move(s): return s['board'].index(0)\nif sys.argv[1:]: print('#')", False),
        ("javascript", "function move(s) { return go(s.classic.split('#')); }\nif (process.argv[2]) test();", False),
        ("javascript", "const move = ({ classic }) => go(classic.split('#'));\nif (process.argv[2]) test();", False),
        ("javascript", "function move(s) { const { you, step } = s; }\nif (process.argv[2]) draw('#');", False),
        ("javascript", "class A { move() { return this.walls; } }\nprocess.argv[2].split('#')", True),
        ("cpp", "int main(int count, char** words) { putchar(words[1][0]); }", True),
        ("cpp", "int main() { string s; cin >> s; auto t = std::move(s); cout << 0; }", True),
        ("cpp", "int move(const kob::State&) { return '#'; } int main() { cin.get(); }", False),
    ],
)
def test_a_whole_program_is_told_from_a_bot_with_a_move(language, source, classic):
    assert is_classic_program(language, source) == classic


@pytest.mark.parametrize("filler", ["import ", "global ", "move ", ",you ", "{ ", "'/a/"])
def test_a_long_repetitive_line_is_recognised_like_any_other(filler):
    source = f"argv.split('#')\n{filler * (MAX_SOURCE_BYTES // len(filler))}\nmove = 1"
    assert is_classic_program("javascript", source)
    assert with_local_input(source) == source


def test_no_template_is_taken_for_one():
    templates = list(ROOT.glob("games/*/templates/bot.*"))
    assert templates
    assert not [file for file in templates if is_classic_program("python", file.read_text())]
