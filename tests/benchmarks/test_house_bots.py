"""The benchmark of the house bots."""

import re
import subprocess
import sys


def wins_draws_losses_and_moves(*arguments):
    command = [sys.executable, "-m", "benchmarks", "house_bots", *arguments]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return list(map(int, re.search(r"(\d+) won, (\d+) drawn, (\d+) lost.* over (\d+) moves", printed, re.S).groups()))


def test_the_parts_of_a_split_run_add_up_to_the_whole():
    whole = wins_draws_losses_and_moves("--pairing", "medium-easy", "--games", "14", "--jobs", "2")
    start = wins_draws_losses_and_moves("house:medium", "house:easy", "--games", "6")
    rest = wins_draws_losses_and_moves("house:medium", "house:easy", "--games", "8", "--first-map", "3")
    assert [a + b for a, b in zip(start, rest, strict=True)] == whole
    assert sum(whole[:3]) == 14
