"""The example and the code of docs/training.md."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.botrunner.service import ROOT

TRAIN = ROOT / "examples/snake_network/train.py"
SNIPPETS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/training.md").read_text(encoding="utf-8"), re.DOTALL)
# In one process, as a duel imports numpy again for each game.
SHARE_WON = """
import bot, kob.env
env, wins = kob.env.SingleAgentEnv(), 0
for seed in range(400):
    env.reset(seed=seed)
    while not (step := env.step(bot.move(env.bot_state())))[2]:
        pass
    wins += step[1] == 1
print(wins / 400)
"""


@pytest.fixture
def python(tmp_path):
    def run(*arguments, status=0):
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        ran = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert ran.returncode == status, ran.stderr
        return ran.stderr if status else ran.stdout

    return run


@pytest.mark.slow
def test_a_short_training_beats_the_easy_bot_and_no_training_does_not(python):
    def share_won(rounds):
        python(TRAIN, ".", "--overwrite", "--rounds", rounds)
        return float(python("-c", SHARE_WON))

    assert share_won("0") < 0.5
    assert share_won("60") > 0.7
    played = json.loads(python("-m", "kob", "duel", ".", "house:easy", "--games", "10", "--json"))
    assert played["faults"] == [0, 0]
    assert played["wins"][0] > 5


def test_training_leaves_an_existing_bot_alone(python, tmp_path):
    (tmp_path / "bot.py").write_text("mine")
    assert "--overwrite" in python(TRAIN, ".", status=2)
    assert (tmp_path / "bot.py").read_text() == "mine"


def test_the_pages_code_runs(python):
    snake, gomoku, single_agent, bot = SNIPPETS
    for code in (snake, single_agent):
        python("-c", code)
        assert python("-m", "kob", "verify", "episode.json").startswith("1 of 1")
    assert "X" in python("-c", gomoku)
    copy = "import kob.env; kob.env.copy_observation_module('.')"
    play = "env = kob.env.SingleAgentEnv(); env.reset(seed=0); print(env.step(move(env.bot_state()))[2])"
    assert python("-c", f"{copy}\n{bot}\n{play}") == "False\n"
