"""Labelled training examples, and reading the public corpus and our own posts as such examples."""

import json
import re
import tomllib
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

PHRASES = Path(__file__).parent / "phrases"
_HELD_OUT_ONE_IN = 10
_MARKED_NAME = re.compile("<<(.+?)>>")


class Part(NamedTuple):
    """A run of text with one label."""

    text: str
    label: str | None = None
    """Either "name" or "address", or a label that is not masked: "role" (as 同学), "thing" (as a place) or "handle"."""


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
    def labels(self) -> set[str | None]:
        return {part.label for part in self.parts}


def word_lists(language: str) -> dict[str, str]:
    """Read our words for each slot of the phrases. They are divided by "|", or else are single characters."""
    return tomllib.loads((PHRASES / f"{language}_words.toml").read_text(encoding="utf-8"))


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % _HELD_OUT_ONE_IN == 0


def read_corpus(paths: list[Path]) -> list[Line]:
    """Read the corpus, without the tenth that is held out for studying errors."""
    lines = []
    for row in (json.loads(line) for path in paths for line in path.read_bytes().splitlines()):
        text, parts, done = row["text"], [], 0
        marks = [(start, end, "name") for start, end, _ in row["spans"]]
        marks += [(start, end, "role") for start, end, kind in row["keep"] if kind == "NOMINAL"]
        for start, end in row["ignore"]:
            marks.append((start, end, "handle" if "@" in text[max(0, start - 1) : start + 1] else "thing"))
        for start, end, label in sorted(marks):
            if start >= done:
                parts += [Part(text[done:start]), Part(text[start:end], label)]
                done = end
        if not is_held_out(text):
            lines.append(Line(row["lang"], row["source"], [*parts, Part(text[done:])]))
    return lines


def read_posts() -> list[Line]:
    """Read our model-written posts, whose names are marked as <<name>>, without the tenth that is held out."""
    lines = []
    for language in "en", "zh":
        for post in (PHRASES / f"{language}_posts.txt").read_text(encoding="utf-8").splitlines():
            parts = [Part(text, "name" if index % 2 else None) for index, text in enumerate(_MARKED_NAME.split(post))]
            if not is_held_out(post):
                lines.append(Line(language, "posts", parts))
    return lines
