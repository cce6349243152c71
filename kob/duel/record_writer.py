"""Writes games with their logs, for `kob view`."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import orjson

from botrunner.models import SeriesGame
from games.interface import Json
from kob.failure import fail

_NAME_CHARACTERS = 100


class RecordWriter:
    """Writes each game to a file in one folder."""

    def __init__(self, folder: Path, overrides: Sequence[Json] = ({}, {})) -> None:
        """`overrides` is what the series changes in the states of A and of B, which `kob debug` must change too."""
        self._folder = folder
        self._overrides = overrides
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            fail(f"Cannot make the folder {folder}: {error.strerror}.")

    def save(self, game: SeriesGame, names: tuple[str, str], prefix: str) -> Path:
        """Write the game and return its path. If another game has that name, this one gets a number after it."""
        data = orjson.dumps(self._content(game, names), option=orjson.OPT_APPEND_NEWLINE)
        stem = f"{prefix}-game{game.index + 1:04}"
        copies = count(1)
        while True:
            copy = next(copies)
            path = self._folder / (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json")
            try:
                if not path.exists():
                    path.write_bytes(data)
                elif path.read_bytes() != data:
                    continue
            except OSError as error:
                fail(f"Cannot write {path}: {error.strerror}.")
            return path

    def _content(self, game: SeriesGame, names: tuple[str, str]) -> dict[str, Any]:
        record = game.record.model_dump()
        logs = []
        for seat, (player, log) in enumerate(zip(record["players"], game.logs, strict=True)):
            side = "AB".index(player["name"])
            player["name"] = names[side][-_NAME_CHARACTERS:]
            if log:
                player["bot"] = "Bot"  # A seat without one is shown as played by hand.
                logs.append({"seat": seat, "moves": list(map(vars, log)), "overrides": self._overrides[side]})
        return record | {"logs": logs}
