"""Reads the independent bots. Each language has one text file, with `=== name` above each bot."""

import re
from pathlib import Path
from typing import NamedTuple

from botproject.layout import ENTRY_POINTS


class Bot(NamedTuple):
    language: str
    text: str
    """Of the entry point."""
    second_file: str = ""

    def files(self) -> dict[str, bytes]:
        entry = Path(ENTRY_POINTS[self.language])
        texts = {entry.name: self.text, f"Extra{entry.suffix}": self.second_file}
        return {path: text.encode() for path, text in texts.items() if text}


def independent_bots() -> dict[str, Bot]:
    bots: dict[str, Bot] = {}
    for language in ENTRY_POINTS:
        parts = re.split(r"^=== (\w+)\n", Path(__file__).with_name(f"{language}.txt").read_text("utf-8"), flags=re.M)
        bots |= {f"{language}-{name}": Bot(language, text) for name, text in zip(parts[1::2], parts[2::2], strict=True)}
    return bots
