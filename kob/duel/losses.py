"""Writes the games that A lost, for --save-losses."""

from itertools import count
from pathlib import Path
from typing import Any

import orjson

from botrunner.models import SeriesGame
from kob.failure import fail

_NAME_CHARACTERS = 100


class LossWriter:
    """Writes each lost game to a file in one folder."""

    def __init__(self, folder: Path, names: tuple[str, str], prefix: str) -> None:
        self._folder, self._prefix = folder, prefix
        self._names = dict(zip("AB", names, strict=True))
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            fail(f"Cannot make the folder {folder}: {error.strerror}.")

    def save(self, game: SeriesGame) -> Path:
        """Write the game and return its path. If another game has that name, this one gets a number after it."""
        data = orjson.dumps(self._content(game), option=orjson.OPT_APPEND_NEWLINE)
        stem = f"{self._prefix}-game{game.index + 1:04}"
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

    def _content(self, game: SeriesGame) -> dict[str, Any]:
        record = game.record.model_dump()
        for player, log in zip(record["players"], game.logs, strict=True):
            player["name"] = self._names[player["name"]][-_NAME_CHARACTERS:]
            if log:
                player["bot"] = "Bot"  # A seat without one is shown as played by hand.
        logs = [{"seat": seat, "moves": list(map(vars, log))} for seat, log in enumerate(game.logs) if log]
        return record | {"logs": logs}
