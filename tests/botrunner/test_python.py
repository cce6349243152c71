import pytest

from tests.botrunner.service import REPLY_CHANNEL, python


@pytest.mark.parametrize(
    ("source", "line", "column", "message"),
    [
        ("def move(state):\n    return 1 +\n", 2, 15, "invalid syntax"),
        ("def move(state):\r\n    pass\r\nreturn 1\r\n", 3, 1, "outside function"),
        ("def move(state):\n    print（'好；')\n", 2, 10, "full-width"),
        ("", None, None, "def move(state)"),
        ("class Bot:\n    def move(self, state): pass\nmove(1)", None, None, "def move(state)"),
        ("move = 1\0", None, None, "null bytes"),
    ],
)
def test_errors_are_placed(runner, source, line, column, message):
    build = runner.compile(python(source))
    (diagnostic,) = build["diagnostics"]
    assert (build["ok"], diagnostic["line"], diagnostic["column"]) == (False, line, column)
    assert message in diagnostic["message"]


def test_source_that_overwhelms_the_parser_is_a_compile_error(runner):
    assert not runner.compile(python("move = " + "-" * 200_000 + "1"))["ok"]


def test_compiling_runs_nothing(runner):
    assert runner.compile(python("raise SystemExit\nmove = print")) == {"ok": True, "diagnostics": []}


def test_a_bot_that_does_not_compile_crashes(runner):
    decision = runner.move(python("def move(:"))
    assert (decision["fault"], "line 1" in decision["detail"]) == ("crash", True)


def test_a_long_file_from_a_windows_editor_plays(runner):
    source = "\ufeff" + "# 注释\r\n" * 25_000 + "def move(state):\r\n    print('向上')\r\n    return state['名']\r\n"
    decision = runner.move(python(source), {"名": "上"})
    assert (decision["answer"], decision["prints"]) == ("上", "向上\n")


def test_the_standard_library_works(each_runner):
    source = """
import collections, dataclasses, datetime, decimal, hashlib, heapq, random, secrets, signal, statistics, time, zlib
from concurrent.futures import ThreadPoolExecutor

@dataclasses.dataclass
class Cell:
    row: "int"

def move(state):
    signal.setitimer(signal.ITIMER_REAL, 0)
    random.random(), secrets.token_hex(), time.process_time(), datetime.datetime.now(), hashlib.sha256(b"")
    with ThreadPoolExecutor(4) as pool:
        return sum(cell.row for cell in pool.map(Cell, range(5)))

if __name__ == "__main__":
    raise SystemExit
"""
    decision = each_runner.move(python(source))
    assert decision["answer"] == 10, decision


def test_a_traceback_shows_the_bots_lines_only(runner):
    decision = runner.move(python("def look(state):\n    return state['nope']\ndef move(state):\n    look(state)"))
    places = [line.strip() for line in decision["detail"].splitlines() if "File" in line]
    assert places == ['File "bot.py", line 4, in move', 'File "bot.py", line 2, in look']
    assert "return state['nope']" in decision["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise ValueError('蛇\\0\\ud800' * 9999)", "ValueError: 蛇\ufffd?"),
        ("move(state)", "RecursionError"),
        ("input()", "EOFError"),
        ("raise SystemExit(2)", "SystemExit"),
    ],
)
def test_any_exception_is_a_crash_with_its_name(runner, body, cause):
    decision = runner.move(python(f"def move(state): {body}"))
    assert (decision["fault"], cause in decision["detail"]) == ("crash", True), decision


@pytest.mark.parametrize("answer", [None, True, 2, -(2**63), 0.5, "sideways", [1, {"a": [None]}]])
def test_the_answer_is_passed_on_unjudged(runner, answer):
    decision = runner.move(python("def move(state): return state['say']"), {"say": answer})
    assert (decision["answer"], decision["fault"]) == (answer, None)


@pytest.mark.parametrize(
    "answer", ["{1}", "object()", "float('nan')", "2**64", "'\\0'", "{'\\ud800': 1}", "[[[[[[[[[1]]]]]]]]]"]
)
def test_an_answer_that_cannot_be_stored_is_invalid(runner, answer):
    assert runner.move(python(f"def move(state): return {answer}"))["fault"] == "invalid"


@pytest.mark.parametrize(
    "forged",
    [b"\xff", b"[]", b"[" * 4000, b'{"answer":1e999}', b'{"fault":"time","detail":""}', b'{"fault":[],"detail":1}'],
    ids=lambda forged: ascii(forged[:20]),
)
def test_a_forged_reply_is_invalid(runner, forged):
    forgery = f"os.write({REPLY_CHANNEL}, {forged!r} + b'\\n')"
    bot = python(f"import os, time\ndef move(state):\n    {forgery}\n    time.sleep(9)")
    assert runner.move(bot)["fault"] == "invalid"


def test_prints_come_with_their_move_as_clean_text(runner):
    source = """
import os, sys
def move(state):
    os.write(1, b"\\xff\\0")
    print("step", state["step"], end=" ")
    print("\\ud800", end="", file=sys.stderr)
"""
    prints = [decision["prints"] for decision in runner.play(python(source), {"step": 1}, {"step": 2})]
    assert prints == [f"\ufffd\ufffdstep {step} \\ud800" for step in (1, 2)]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Way.UP", "up"),
        ("[Way.LEFT, Way.LEFT]", [3, 3]),
        ("numpy.argmax([0.1, 0.2, 0.7])", 2),
        ("numpy.array(['up', 'down'])[1]", "down"),
        ("numpy.unravel_index(17, (15, 15))", [1, 2]),
        ("numpy.array([7, 8], dtype='uint8')", [7, 8]),
    ],
)
def test_enums_and_numpys_values_are_answers(runner, answer, expected):
    source = f"import enum, numpy\nWay = enum.Enum('Way', dict(UP='up', LEFT=3))\ndef move(state): return {answer}"
    assert runner.move(python(source))["answer"] == expected


def test_numpy_works_and_leaves_a_bot_its_memory(each_runner):
    source = """
import numpy
def move(state):
    kept = numpy.zeros(256 * 2**20, "uint8")
    square = numpy.random.default_rng(0).random((200, 200))
    return round((square @ numpy.linalg.inv(square)).trace())
"""
    decision = each_runner.move(python(source))
    assert decision["answer"] == 200, decision


def test_deep_recursion_has_room_in_the_main_thread_and_in_a_large_one(runner):
    source = """
import functools, threading
threading.stack_size(512 << 20)

def move(state):
    depth = functools.cache(lambda n: n and depth(n - 1) + 1)
    found = [depth(30_000)]
    search = threading.Thread(target=lambda: found.append(depth(70_000)))
    search.start()
    search.join()
    return found
"""
    assert [each["answer"] for each in runner.play(python(source), *({"n": n} for n in range(6)))] == [
        [30_000, 70_000]
    ] * 6


@pytest.mark.parametrize("limit", [100_000, 10**9], ids=["past the recursion limit", "past the stack"])
def test_an_overflow_is_named_and_its_frames_are_folded(runner, limit):
    source = f"""import functools, sys
sys.setrecursionlimit({limit})
@functools.cache
def ping(n): return pong(n + 1)
def pong(n): return ping(n + 1)
def move(state):
    print("searching")
    ping(0)
"""
    decision = runner.move(python(source))
    assert (decision["fault"], decision["prints"]) == ("crash", "searching\n")
    assert decision["detail"].startswith("Stack overflow")
    assert (decision["detail"].count("in ping"), decision["detail"].count("in pong")) == (1, 1)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("import multiprocessing; multiprocessing.Pool(2)", "can't start processes"),
        ("import concurrent.futures as f; f.ProcessPoolExecutor().submit(print)", "can't start processes"),
        ("import subprocess; subprocess.run(['true'])", "can't start processes"),
        ("import os; os.fork()", "can't start processes"),
        ("import socket; socket.socket()", "no network"),
        ("open('log.txt', 'w')", "write only input.txt"),
        ("open('Weights.npy')", "only its own files"),
        ("import torch", "standard library, numpy and its own files"),
    ],
)
def test_a_forbidden_call_is_explained_first(runner, body, advice):
    detail = runner.move(python(f"def move(state): {body}"))["detail"]
    assert advice in detail.splitlines()[0], detail


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("import tempfile; tempfile.mkstemp()", "A bot can read its own files"),
        ("import resource; resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))", "A bot can't change its limits"),
        ("import os; os.setsid()", "The sandbox does not allow"),
    ],
)
def test_a_refused_call_that_names_no_file_is_explained(runner, call, advice):
    assert runner.move(python(f"def move(state):\n    {call}"))["detail"].startswith(advice)
