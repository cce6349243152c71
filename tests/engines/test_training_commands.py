"""The commands that train the engines."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ENGINES = Path(__file__).parents[2] / "engines"


@pytest.mark.parametrize("command", ["engines.snake.training.train", "engines.gomoku.training train"])
def test_asking_for_help_starts_no_training(command, tmp_path):
    shutil.copytree(ENGINES, tmp_path / "engines")  # Training would overwrite the weights.
    ran = subprocess.run(
        [sys.executable, "-m", *command.split(), "--help"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert "Usage" in ran.stdout
