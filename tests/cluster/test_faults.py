"""A short round of the chaos benchmark on a cluster."""

import subprocess
import sys

import pytest

from benchmarks.chaos.faults import plan

FAULTS, SEED = 10, 5160


@pytest.mark.timeout(600)
def test_nothing_is_lost_and_nobody_loses_because_of_us(postgres, redis):  # Without these two, it is skipped.
    kills = {(target, "kill") for target in ("backend", "botrunner", "matching", "sensitiveword", "postgres", "redis")}
    assert {(fault.target, fault.kind) for fault in plan("cluster", FAULTS, SEED)} > {*kills, ("backend", "long pause")}

    options = ["--setup", "cluster", "--faults", str(FAULTS), "--seed", str(SEED)]
    run = subprocess.run([sys.executable, "-m", "benchmarks", "chaos", *options], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"Seed {SEED}: {FAULTS} faults" in run.stdout
