"""Recognises the line that heads a table."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sensitiveword.tables.cells import BARS, PHRASE, SPACES, WORD, Cell, joined, matches, split
from sensitiveword.tables.columns import Column, column_of, private_kind

_LONGEST = 4000
_SEPARATORS = ["\t", BARS, ",", ";", ",，", ";；", "、"]
_CODE_OR_DATA = re.compile(r"[={}<>@]|\d{7}|\w\.\w+\(|[;。!！]$")
_MOST_WORDS = 40


class Header(NamedTuple):
    cells: list[Cell]
    columns: list[Column]
    separators: str

    @property
    def known(self) -> int:
        """The number of labels that are recognised."""
        return sum(column != "unknown" for column in self.columns)

    @property
    def is_private(self) -> bool:
        """Whether a column is private. A name beside only a type or a size is that of a thing."""
        kinds = set(map(private_kind, self.columns)) - {None}
        return bool(kinds) and not (kinds == {"name"} and "property" in self.columns and "number" not in self.columns)


def labelled(cells: list[Cell], separators: str) -> Header:
    return Header(cells, [column_of(cell.value) for cell in cells], separators)


def read_header(text: str, start: int, end: int) -> Header | None:
    """Return the reading of the line that recognises the most labels, if any does."""
    if end - start > _LONGEST:
        return None
    readings = (
        labelled(cells, separators)
        for cells, separators in _splits(text, start, end)
        if not any(_CODE_OR_DATA.search(cell.value) for cell in cells)
    )
    return max(filter(_is_plausible, readings), key=lambda header: header.known, default=None)


def _splits(text: str, start: int, end: int) -> Iterator[tuple[list[Cell], str]]:
    line = text[start:end]
    delimiters = [separators for separators in _SEPARATORS if any(sign in line for sign in separators)]
    for separators in delimiters:
        cells, _ = split(text, start, separators)
        if sum(bool(cell.value) for cell in cells) > 1 or separators == BARS:
            yield cells, separators
    if not delimiters:
        yield matches(PHRASE, text, start, end), SPACES
        if 1 < len(words := matches(WORD, text, start, end)) <= _MOST_WORDS:
            yield list(_labels(text, words)), " "


def _labels(text: str, words: list[Cell]) -> Iterator[Cell]:
    """Join the words that make one label, such as Student ID."""
    while words:
        phrases = ((size, joined(text, words[:size]).value) for size in (3, 2))
        size = next((size for size, phrase in phrases if _is_english_label(phrase)), 1)
        yield joined(text, words[:size])
        words = words[size:]


def _is_english_label(phrase: str) -> bool:
    return phrase.isascii() and private_kind(column_of(phrase)) is not None


def _is_plausible(header: Header) -> bool:
    if header.separators == " ":  # Any sentence splits at spaces.
        return header.known >= max(2, len(header.cells) / 2) or (
            header.known > 0 and not any(cell.value.isascii() for cell in header.cells)
        )
    return header.known > 0
