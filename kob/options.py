"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from games.chance import MAX_SEED

DEFAULT_DATA_DIR = user_data_path("king-of-bots", appauthor=False)
DataDir = Annotated[Path, typer.Option(envvar="KOB_DATA_DIR", help="Where accounts, bots and records are kept.")]
Seed = Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The same seed gives the same maps.")]
