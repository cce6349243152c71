"""The `fuzz` benchmark runs, and notices each way in which a parser can fail."""

import shutil
import subprocess
import sys

import pytest

from tests.support.needs import need

PLANTED = """
import contextlib, os, sys
from hypothesis import strategies
from benchmarks import fuzz
from benchmarks.fuzzing import runner

def spin(data):
    while True:
        pass

def target(check):
    return lambda: contextlib.nullcontext(runner.Parser(strategies.just(b"input"), check))

checks = dict(error=lambda data: data[99], memory=lambda data: bytes(2**31), crash=lambda data: os.abort(), spin=spin)
fuzz.TARGETS = {name: target(check) for name, check in checks.items()}
fuzz.main()
"""


def run(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)


def test_the_parsers_in_python_pass_a_few_inputs(tmp_path):
    targets = ["bot-zip", "submissions", "roster", "workbook", "record", "analysis", "backup", "gomocup", "tables"]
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


def test_planted_faults_are_found_and_their_inputs_saved(tmp_path):
    done = run("-c", PLANTED, "--cases", 1, "--cpu-seconds", 1, "--out", tmp_path)
    assert done.returncode == 1, done.stdout + done.stderr
    assert all(cause in done.stdout for cause in ("IndexError", "MemoryError", "Abort", "CPU time limit")), done.stdout
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"input"] * 4
