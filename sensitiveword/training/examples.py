"""Labelled training examples, and reading the public corpus as such examples."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_HELD_OUT_ONE_IN = 10


class Part(NamedTuple):
    """A run of text with one label."""

    text: str
    label: str | None = None
    """The label: "name" or "address", or one that is not masked: "role" (as 同学) or "thing" (as a place)."""


Example = list[Part]


@dataclass(frozen=True)
class Line:
    """One line of the corpus."""

    language: str
    source: str
    parts: Example

    @property
    def words(self) -> list[str]:
        """The line's words, split at spaces and at the edges of names."""
        return "".join(f" {text} " if label in ("name", "role") else text for text, label in self.parts).split()

    @property
    def has_name(self) -> bool:
        return any(part.label == "name" for part in self.parts)


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % _HELD_OUT_ONE_IN == 0


def read_corpus(path: Path) -> list[Line]:
    """Read the corpus, without the tenth that is held out for studying errors."""
    lines = []
    for row in map(json.loads, path.read_bytes().splitlines()):
        text, parts, done = row["text"], [], 0
        marks = [(start, end, "name") for start, end, _ in row["spans"]]
        marks += [(start, end, "role") for start, end, kind in row["keep"] if kind == "NOMINAL"]
        marks += [(start, end, "thing") for start, end in row["ignore"]]
        for start, end, label in sorted(marks):
            if start >= done:
                parts += [Part(text[done:start]), Part(text[start:end], label)]
                done = end
        if not is_held_out(text):
            lines.append(Line(row["lang"], row["source"], [*parts, Part(text[done:])]))
    return lines
