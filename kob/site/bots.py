"""The user's bots on the site: listing them, and what `push`, `pull` and `play` must know of one."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from rich.console import Console
from rich.table import Table

from botproject.layout import ENTRY_POINTS
from botproject.project import content_hash
from kob.duel.report import escape_controls
from kob.site.client import Site, say
from kob.site.config import read_model

DEFAULT_GAME = "snake"
SETTINGS_FILE = ".kob/project.json"


class _ProjectSettings(BaseModel):
    game: str | None = None


def game_of_project(path: Path) -> str | None:
    """Return the game that `kob new` or `kob pull` noted for a folder, or for the folder that a file is in."""
    settings = read_model((path if path.is_dir() else path.parent) / SETTINGS_FILE, _ProjectSettings)
    return settings.game if settings else None


def source_hash(source: bytes) -> str:
    """Return an entry point's hash as the site stores it, which is without a BOM and with Unix line ends."""
    return content_hash(source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n"))


def hashes_of(bot: dict[str, Any]) -> dict[str, str]:
    """Return the hash of each file of a bot as the API gives it, by path."""
    files = {file["path"]: file["sha256"] for file in bot["files"]}
    return files | {ENTRY_POINTS[bot["language"]]: source_hash(bot["source"].encode())}


def list_bots(site: Site, as_json: bool) -> None:
    bots = site.get("/bots")
    if as_json:
        print(json.dumps(bots))
    elif not bots:
        say("You have no bots yet. `kob push PATH` makes one.")
    else:
        table = Table("ID", "Title", "Game", "Language", "Version", box=None, pad_edge=False)
        for bot in bots:
            version = f"{bot['version']}{'' if bot['compiles'] else ' (does not compile)'}"
            cells = bot["id"], bot["title"], bot["game"], bot["language"], version
            table.add_row(*(escape_controls(str(cell)) for cell in cells))
        Console(markup=False, emoji=False, highlight=False).print(table)
