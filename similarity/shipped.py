"""Reads the code that comes with King of Bots: the templates, which are left out, and the house bots."""

import re
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from games.catalog import GAMES
from games.engine import Engine
from similarity.sources import Sources, source_language, sources_of

_INSTALLED = Path(__file__).parents[1]
_GIVEN_TO_AUTHORS = ("games/*/templates/*", "kob/starter/templates/**/*", "botrunner/kits/**/*")
"""The editor's templates, and what `kob new` writes beside one."""


def templates(languages: Collection[str]) -> list[Sources]:
    paths = (path for pattern in _GIVEN_TO_AUTHORS for path in _INSTALLED.glob(pattern))
    return [sources_of({path.name: path.read_bytes()}) for path in paths if source_language(path.name) in languages]


def house_name(game: str, name: str) -> str:
    """Return what a house bot is called in a pair. No file has such a name."""
    return f"house:{game}/{name}"


def house_bots(games: Iterable[str]) -> dict[str, Sources]:
    """Return the sources of these games' compared house bots, by `house_name`."""
    return {
        house_name(game, name): _house_bot(game, GAMES[game].house_bots[name].__module__)
        for game in games
        for name in compared_house_bots(game)
    }


def compared_house_bots(game: str) -> list[str]:
    """Return the names of the house bots that are written in Python. One that calls an engine has nothing to copy."""
    modules = {name: sys.modules[move.__module__] for name, move in GAMES[game].house_bots.items()}
    return [name for name, module in modules.items() if Engine not in map(type, vars(module).values())]


def _house_bot(game: str, module: str) -> Sources:
    """Return a house bot's module, and those that it imports from the game's `house` package."""
    files: dict[str, bytes] = {}
    pending = [module]
    while pending:
        stem = _INSTALLED.joinpath(*pending.pop().split("."))
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if (name := path.relative_to(_INSTALLED / "games" / game / "house").as_posix()) not in files:
            files[name] = path.read_bytes()
            pending += re.findall(rf"^from (games\.{game}\.house\.\S+) import", files[name].decode(), re.MULTILINE)
    return sources_of(files)
