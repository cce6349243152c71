"""The `fuzz` benchmark runs, and notices each way in which a parser can fail."""

import shutil
import subprocess
import sys

import pytest

from benchmarks.fuzz import TARGETS
from tests.support.needs import need

PLANTED = """
import contextlib, os, subprocess, sys
from hypothesis import strategies
from benchmarks import fuzz
from benchmarks.fuzzing import runner

def spin(data):
    while True:
        pass

def spin_in_a_program(data):
    return subprocess.run([sys.executable, "-c", "import time\\nwhile time.process_time() < 1.1: pass"]).returncode == 0

def raise_unprintable(data):
    raise ValueError("\\ud800")

def target(check):
    # The fault is met on a generated input, and not on the valid one that comes first.
    parser = runner.Parser(strategies.just(b"input"), lambda data: data == b"valid" or check(data), b"valid")
    return lambda: contextlib.nullcontext(parser)

checks = dict(error=lambda data: data[99], memory=lambda data: bytes(2**31), crash=lambda data: os.abort(), spin=spin)
checks |= dict(program=spin_in_a_program, exit=sys.exit, unprintable=raise_unprintable)
fuzz.TARGETS = {name: target(check) for name, check in checks.items()}
refusing = runner.Parser(strategies.just(b""), lambda data: False, b"input")
fuzz.TARGETS["refusing"] = lambda: contextlib.nullcontext(refusing)
fuzz.main()
"""


def run(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)


def test_the_parsers_in_python_pass_a_few_inputs(tmp_path):
    targets = [name for name in TARGETS if not name.endswith("-json")]
    done = run("-m", "benchmarks", "fuzz", *targets, "--cases", 3, "--cpu-seconds", 100, "--out", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert [line.split()[:2] for line in done.stdout.splitlines()[1:-2]] == [[name, "3"] for name in targets]


@pytest.mark.parametrize(("target", "compiler"), [("cpp-json", "g++"), ("java-json", "javac")])
def test_a_kit_reads_a_whole_number_beyond_its_long_as_a_double(tmp_path, target, compiler):
    need(shutil.which(compiler), compiler)
    (saved := tmp_path / "input").write_text(f'{{"state":[{2**63},{2**64 - 1},{2**63 - 1},{-(2**63)}]}}')
    done = run("-m", "benchmarks", "fuzz", target, "--replay", saved)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines()[1].split()[:3] == [target, "1", "1"]


@pytest.mark.slow
def test_planted_faults_are_found_and_their_inputs_saved(tmp_path):
    done = run("-c", PLANTED, "--cases", 2, "--cpu-seconds", 1, "--out", tmp_path)
    assert done.returncode == 1, done.stdout + done.stderr
    causes = ["IndexError", "MemoryError", "Abort", "CPU time limit", "it took", "SystemExit", "ud800", "was refused"]
    assert all(cause in done.stdout for cause in causes), done.stdout + done.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"input"] * len(causes)

    replayed = run("-c", PLANTED, "error", "--replay", tmp_path / "error-1-1")
    assert (replayed.returncode, "IndexError" in replayed.stdout) == (1, True), replayed.stdout + replayed.stderr
