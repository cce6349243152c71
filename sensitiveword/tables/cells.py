"""Splits a line into cells. Unlike the csv module, it gives each cell's place in the text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sensitiveword.tables.columns import Column, fits, is_placeholder

LINE = re.compile(r"[^\r\n]*")
BARS = "|│｜"
SPACES = " \u3000\xa0\t"
WORD = re.compile(r"\S+")
PHRASE = re.compile(r"\S+(?:[ \xa0]\S+)*")
"""Words with single spaces between them: a cell of a table that is aligned with spaces."""
_MOST_TO_ALIGN, _MOST_IN_A_CELL = 40, 10


class Cell(NamedTuple):
    """A value, without the quotes and spaces around it."""

    start: int
    end: int
    value: str


@cache
def _cell_pattern(separators: str) -> re.Pattern[str]:
    quoted = rf' {{0,9}}\ufeff?"(?P<quoted>(?:[^"]|""){{0,4000}}+)" {{0,9}}(?![^{separators}\r\n])'
    return re.compile(rf"{quoted}|(?P<bare>(?:\\\||[^{separators}\r\n])*+)")


def split(text: str, start: int, separators: str) -> tuple[list[Cell], int]:
    """Return the cells of the row at `start`, and its end. A quoted cell may hold separators and line breaks."""
    cells = []
    while found := _cell_pattern(separators).match(text, start):
        group = "bare" if found["quoted"] is None else "quoted"
        value = found[group].lstrip(SPACES + "\ufeff")
        first = found.end(group) - len(value)
        value = value.rstrip(SPACES)
        cells.append(Cell(first, first + len(value), value))
        start = found.end()
        if start == len(text) or text[start] not in separators:
            break
        start += 1
    return cells, start


def matches(pattern: re.Pattern[str], text: str, start: int, end: int) -> list[Cell]:
    return [Cell(*found.span(), found[0]) for found in pattern.finditer(text, start, end)]


def joined(text: str, cells: Sequence[Cell]) -> Cell:
    return Cell(cells[0].start, cells[-1].end, text[cells[0].start : cells[-1].end])


def align(text: str, parts: Sequence[Cell], columns: Sequence[Column]) -> list[tuple[Column, Cell]]:
    """Share the parts among the columns so that as many columns as possible get a typical value.

    This reads rows in which the separator also occurs within cells, or empty cells leave no trace.
    The result is empty if some part fits nowhere.
    """
    if max(len(parts), len(columns)) > _MOST_TO_ALIGN:
        return []
    # The best reading so far of each number of leading parts, with its score.
    best: dict[int, tuple[int, list[tuple[Column, Cell]]]] = {0: (0, [])}
    for column in columns:
        widest = _MOST_IN_A_CELL if column in ("name", "phone", "card", "address", "personal") else 1
        for used, (score, row) in list(best.items()):
            for end in range(used + 1, min(used + widest, len(parts)) + 1):
                cell = joined(text, parts[used:end])
                if fits(column, cell.value) or is_placeholder(cell.value):
                    total = score + (1 if column in ("text", "unknown") else 2)
                    if end not in best or total > best[end][0]:
                        best[end] = total, [*row, (column, cell)]
    return best.get(len(parts), (0, []))[1]
