"""Gomoku's templates, and engines that speak the Gomocup protocol."""

from pathlib import Path

import pytest

from botrunner.gomocup.recognition import is_engine
from games.catalog import GAMES
from tests.botrunner.service import ROOT, cpp, java, javascript, lose, python

GOMOKU, SNAKE = GAMES["gomoku"], GAMES["snake"]
ENGINES = Path(__file__).parent / "engines"
EXTENSIONS = {"python": ".py", "javascript": ".js", "java": ".java", "cpp": ".cpp"}
every_language = pytest.mark.parametrize("language", EXTENSIONS)
MAX_MEMORY = 160 * 2**20
SETTINGS = ["timeout_turn 1000", "timeout_match 0", f"max_memory {MAX_MEMORY}", "game_type 2", "rule 0"]
TIME_LEFT = "INFO time_left 2147483647"


def after(*stones):
    return GOMOKU.bot_input(GOMOKU.start(0, 2, {"opening": list(stones)}), len(stones) % 2)


def program(folder, language):
    return {"language": language, "source": next(folder.glob(f"*{EXTENSIONS[language]}")).read_text()}


def scripted(*replies):
    """Writes the next of these for each command that takes a reply, and logs exactly what it is sent."""
    return python(f"""# protocol: gomocup
import os, sys
replies = iter({replies!r})
for line in sys.stdin.buffer:
    os.write(2, line)
    if line.startswith((b"START", b"BEGIN", b"TURN", b"DONE", b"PLAY")):
        for letter in next(replies).encode():
            os.write(1, bytes([letter]))
""")


def crlf(*lines):
    return "".join(f"{line}\r\n" for line in lines)


@every_language
def test_a_template_opens_blocks_and_wins(runner, language):
    stones = [[2, 3], [9, 0], [2, 4], [10, 0], [2, 5], [2, 2], [2, 6]]
    states = after(), after(*stones), after(*stones, [14, 14])
    decisions = runner.require(language).play(
        program(ROOT / "games/gomoku/templates", language), *states, game="gomoku"
    )
    assert [each["answer"] for each in decisions] == [[4, 4], [2, 7], [2, 7]], decisions


@pytest.mark.parametrize(
    "bot",
    [
        java('class B { Object move(kob.State s) { return s.getPoints("stones")[1]; } }'),
        cpp("""#include <array>
            using namespace kob;
            struct Point {};
            Point own;
            std::pair<int, int> move(const kob::State& s) {
                auto [row, column] = s.getPoints("stones")[1];
                kob::kit::toJson(std::array{1, 2}), kob::kit::toJson(std::vector{1, 2});
                return {row, column};
            }"""),
    ],
    ids=["java", "cpp"],
)
def test_points_can_be_read_and_answered(runner, bot):
    assert runner.require(bot["language"]).move(bot, after([0, 0], [3, 9]))["answer"] == [3, 9]


@every_language
def test_an_engine_plays_from_the_start_and_from_the_middle(runner, language):
    engine = program(ENGINES, language)
    opening = runner.require(language).play(engine, after(), after([0, 0], [0, 1]), game="gomoku")
    middle = runner.move(engine, after([0, 0], [1, 0], [0, 1]), game="gomoku")
    assert [each["answer"] for each in (*opening, middle)] == [[0, 0], [0, 2], [0, 2]], (opening, middle)
    assert middle["prints"] == "thinking\nMESSAGE 4 stones\n"
    assert runner.descendants() == []


def test_what_an_engine_is_sent(runner):
    engine = scripted("OK\r", "\r\n\nDEBUG deep\r 3, 9 \r\n", "SUGGEST 5,6\n", "5,6\n", "1,0\n")
    stones = [[9, 3], [2, 8], [6, 5], [0, 14], [13, 1]]
    first, second, jump = runner.play(engine, after(), after(*stones[:2]), after(*stones), game="gomoku")
    assert [each["answer"] for each in (first, second, jump)] == [[9, 3], [6, 5], [0, 1]]
    assert (
        first["prints"] == crlf("START 15", *(f"INFO {each}" for each in SETTINGS), TIME_LEFT, "BEGIN") + "DEBUG deep\n"
    )
    assert second["prints"] == crlf(TIME_LEFT, "TURN 8,2", "PLAY 5,6")
    assert jump["prints"] == crlf(TIME_LEFT, "BOARD", "3,9,2", "8,2,1", "5,6,2", "14,0,1", "1,13,2", "DONE")


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        (["ERROR only 20\n"], "refused a board of size 15: 'ERROR only 20'"),
        (["UNKNOWN\n"], "does not know START 15"),
        (["OK\n", "UNKNOWN what\n"], "does not know BEGIN"),
        (["OK\n", "ERROR lost\n"], "answered BEGIN with an error: 'ERROR lost'"),
        (["Hello\0\n"], "must begin with MESSAGE"),
        (["OK\n", "SUGGEST nothing\n"], "not a move as x,y"),
        (["OK\n", '{"fault":7}\n'], "could not be read"),
    ],
)
def test_a_wrong_reply_is_named(runner, replies, cause):
    decision = lose(runner, scripted(*replies), after(), game="gomoku")
    assert (decision["fault"], cause in decision["detail"]) == ("invalid", True), decision


@pytest.mark.parametrize(
    ("source", "fault", "cause"),
    [
        ("import sys\nfor line in sys.stdin: print('OK')", "stalled", "START 15. End each reply with a newline, and"),
        ("input(); print('OK', flush=True)\nwhile True: pass", "time", "did not answer BEGIN"),
        ("input(); exit_early", "crash", "line 2, in <module>"),
        ("import sys; sys.exit(3)", "crash", "status 3"),
        ("room = bytearray(2**30)", "memory", "MemoryError"),
        ("while True: print('x' * 999, end='')", "output", "line longer"),
        ("while True: print('DEBUG', 'x' * 999)", "output", "1024 KB"),
        ("import os; os.fork()", "crash", "PermissionError"),
    ],
    ids=["no flush", "endless", "exception", "exit", "memory", "endless line", "flood", "fork"],
)
def test_an_engine_has_the_limits_of_any_bot(runner, source, fault, cause):
    decision = lose(runner, python(f"# Protocol: Gomocup\n{source}"), after(), game="gomoku")
    assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision


@pytest.mark.parametrize(
    ("bot", "fault", "cause"),
    [
        (javascript("process.stdin.on('data', () => nope());"), "crash", "nope is not defined"),
        (java("class B { public static void main(String[] a) { a[0] = null; } }"), "crash", "B.main(Bot.java:1)"),
        (cpp('#include <cstdio>\nint main() { std::puts("OK"); while (std::getchar()); }'), "stalled", "flush"),
    ],
    ids=["javascript", "java", "cpp"],
)
def test_failures_are_explained_in_every_language(runner, bot, fault, cause):
    marked = bot | {"source": bot["source"] + " // protocol: gomocup"}
    decision = lose(runner.require(bot["language"]), marked, after(), game="gomoku")
    assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision


def test_an_engine_may_run_a_little_over_its_time(runner):
    engine = python("""# protocol: gomocup
import sys, time
over = iter([0, 0.1, 0.4])
for line in sys.stdin:
    if line.startswith("START"): print("OK", flush=True)
    if line.startswith("INFO timeout_turn"): seconds = int(line.split()[2]) / 1000
    if line.startswith(("BEGIN", "TURN", "DONE")):
        until = time.process_time() + seconds + next(over)
        while time.process_time() < until: pass
        print("0,0", flush=True)
""")
    states = after(), after([0, 0], [1, 1]), after()
    decisions = runner.play(engine, *states, time_ms=50, game="gomoku")
    assert [(each["fault"], each["limit_ms"]) for each in decisions] == [(None, 2300), (None, 300), ("time", 300)]


FILLS_ITS_MEMORY = {
    "python": """import sys
for words in map(str.split, sys.stdin):
    if words[0] == "START": print("OK", flush=True)
    if "max_memory" in words: table = bytearray(b"x") * int(words[2])
    if words[0] == "BEGIN": print(f"MESSAGE {len(table)}\\n7,7", flush=True)
""",
    "javascript": """let table;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const words = line.split(" ");
  if (words[0] === "START") console.log("OK");
  if (words[1] === "max_memory") table = new Uint8Array(Number(words[2])).fill(1);
  if (words[0] === "BEGIN") console.log(`MESSAGE ${table.length}\\n7,7`);
});""",
    "java": """class B { public static void main(String[] a) {
    byte[] table = null;
    for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNext(); ) {
        String word = in.next();
        if (word.equals("START")) System.out.println("OK");
        if (word.equals("max_memory")) table = new byte[in.nextInt()];
        if (word.equals("BEGIN")) System.out.println("MESSAGE " + table.length + "\\n7,7");
    }
} }""",
    "cpp": """#include <iostream>
int main() {
    std::vector<char> table;
    for (std::string word; std::cin >> word; ) {
        if (word == "START") std::cout << "OK" << std::endl;
        if (long size; word == "max_memory" && std::cin >> size) table.assign(size, 1);
        if (word == "BEGIN") std::cout << "MESSAGE " << table.size() << "\\n7,7" << std::endl;
    }
}""",
}


@every_language
def test_an_engine_can_fill_one_table_of_max_memory(runner, language):
    engine = {"language": language, "source": FILLS_ITS_MEMORY[language]}
    decision = runner.require(language).move(engine, after(), game="gomoku")
    assert (decision["answer"], decision["prints"]) == ([7, 7], f"MESSAGE {MAX_MEMORY}\n"), decision


def test_a_snake_bot_that_looks_like_an_engine_plays_as_ever(runner):
    bot = python("import sys\ndef move(state):\n    print('START', 'OK', sys.stdin.read())\n    return 'up'")
    assert is_engine(bot["source"])
    assert runner.move(bot, SNAKE.bot_input(SNAKE.start(1, 2, {}), 0))["answer"] == "up"


@pytest.mark.parametrize(
    "source",
    [
        "def move(state):\n    print('start', 'OK')",
        "def move(state): start = 1\nif __name__ == '__main__': print(move(json.load(sys.stdin)), 'OK')",
        'int move(const kob::State&) { puts("START"); puts("OK"); } int main() { std::cin.get(); }',
    ],
)
def test_a_bot_with_some_signs_of_an_engine_is_none(source):
    assert not is_engine(source)
