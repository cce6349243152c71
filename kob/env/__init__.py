"""PettingZoo and Gymnasium environments for snake and Gomoku. See docs/training.md."""

import shutil
from pathlib import Path

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"kob.env needs {error.name}, which comes with the extra [rl]. In your clone of King of Bots, run "
        "`scripts/uv sync --frozen --no-dev --inexact --extra rl`, "
        "or `pip install '.[rl]'` for an environment of your own.",
        name=error.name,
    ) from None

from kob.env import observation
from kob.env.aec import GomokuEnv
from kob.env.encoding import GOMOKU, SNAKE
from kob.env.parallel import SnakeEnv
from kob.env.single_agent import SingleAgentEnv

__all__ = [
    "HOUSE_BOTS",
    "GomokuEnv",
    "SingleAgentEnv",
    "SnakeEnv",
    "copy_observation_module",
    "gomoku",
    "observation",
    "snake",
]

HOUSE_BOTS = {encoding.game.name: encoding.game.house for encoding in (SNAKE, GOMOKU)}
"""The names of each game's house bots, weakest first."""

gymnasium.register("kob/Snake-v0", "kob.env:SingleAgentEnv", kwargs={"game": "snake"})
gymnasium.register("kob/Gomoku-v0", "kob.env:SingleAgentEnv", kwargs={"game": "gomoku"})


def snake(*, render_mode: str | None = None) -> SnakeEnv:
    """Return snake as a PettingZoo ParallelEnv."""
    return SnakeEnv(render_mode=render_mode)


def gomoku(*, render_mode: str | None = None, openings: bool = False) -> GomokuEnv:
    """Return Gomoku as a PettingZoo AECEnv. With `openings`, episodes start from four stones, as league games do."""
    return GomokuEnv(render_mode=render_mode, openings=openings)


def copy_observation_module(folder: str | Path) -> Path:
    """Write `observation.py` into a bot's folder, which is made if need be, and return the file's path."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(observation.__file__, Path(folder) / "observation.py")
