"""The `turns` benchmark runs."""

import json
import subprocess
import sys


def test_turns_plays_real_matches_and_ends_with_its_figures():
    command = [sys.executable, "-m", "benchmarks", "turns", "--matches", "2", "--seconds", "1", "--json"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    figures = json.loads(run.stdout.splitlines()[-1])
    assert figures.keys() >= {"cpu_us_turn", "kb_conn", "p99_ms"}
    assert (figures["matches"], figures["wrong"], figures["stopped"]) == (2, 0, 0)
