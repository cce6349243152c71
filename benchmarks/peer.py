"""Installs kaggle-environments, whose hungry_geese we measure ourselves against, outside the project."""

import shutil
import subprocess
import sys
from pathlib import Path

PEER = "kaggle-environments==1.33.3"


def install_peer(folder: Path) -> Path:
    """Install it into a new environment under the folder, and return that environment's interpreter."""
    uv = shutil.which("uv") or str(Path(__file__).parents[1] / "scripts" / "uv")
    python = folder / "peer" / "bin" / "python"
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder / "peer"], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, PEER], check=True)
    return python
