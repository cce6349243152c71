"""Finds the rows under each header."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sensitiveword.tables.cells import BARS, LINE, PHRASE, WORD, Cell, align, matches, split
from sensitiveword.tables.columns import Column, fits, is_placeholder, is_short_number, private_kind
from sensitiveword.tables.headers import Header, read_header

_LINE_START = re.compile(r"(?<![^\r\n])[^\r\n]")
_NO_CONTENT = re.compile(r"[-\s|│+=:,;，\"\u2500-\u257f]*")
_SENTENCE_END = re.compile(r"[.!?:。！？：]\s?$")
_MOST_STRAY_LINES = 3
_LONGEST_ROW = 50_000


class Row(NamedTuple):
    start: int
    end: int
    cells: list[tuple[Column, Cell]]
    is_regular: bool
    """Whether each cell is surely in its column."""


@dataclass
class Table:
    header: Header
    heading: str
    """The header's line."""
    rows: list[Row] = field(default_factory=list)


def find_tables(text: str) -> list[Table]:
    """Return the tables that have a private column and a row."""
    tables: list[Table] = []
    table, position, strays = None, 0, 0
    while (first := _LINE_START.search(text, position)) and (line := LINE.match(text, first.start())):
        follows = not strays and text[position : line.start()] in ("\n", "\r\n", "\r")
        start, position = line.span()
        if _NO_CONTENT.fullmatch(line[0]):
            continue
        row = _read_row(text, start, position, table, follows) if table else None
        header = None if row and has_data(row) else read_header(text, start, position)
        if header and (not row or header.known > 1 or not follows):
            table, strays = Table(header, line[0]) if header.is_private else None, 0
        elif table and row:
            if not table.rows:
                tables.append(table)
            table.rows.append(row)
            position, strays = row.end, 0
        elif table:  # A group's title or a remark may stand between rows.
            strays += 1
            if strays > _MOST_STRAY_LINES or len(table.header.columns) == 1:
                table = None
    return tables


def tail_with_header(text: str, length: int) -> str:
    """Return the last `length` characters. If they start within a table, add its header and the rest of that row."""
    cut = max(0, len(text) - length)
    for table in find_tables(text):
        if table.header.cells[0].start < cut < table.rows[-1].end:
            # The first row may be what shows that this is a table.
            first = table.rows[0]
            start = max((row.start for row in table.rows if row.start <= cut), default=first.start)
            opening = [text[first.start : first.end]] if start > first.start else []
            if cut - start + first.end - first.start <= _LONGEST_ROW:
                return "\n".join([table.heading, *opening, text[start:]])
    return text[cut:]


def _read_row(text: str, start: int, end: int, table: Table, follows: bool) -> Row | None:
    """Return the line as a row of the table, unless it is something else. It `follows` a row or the header directly."""
    header = table.header
    spaced = " " in header.separators
    row = _spaced_row(text, start, end, header) if spaced else _delimited_row(text, start, header)
    if len(row.cells) < min(2, len(header.columns)):
        return None
    is_whole = row.is_regular and len(row.cells) == len(header.columns)
    is_prose = bool(_SENTENCE_END.search(text, max(start, end - 2), end))
    if is_whole and header.separators in ("\t", BARS):
        return row
    if len(header.columns) == 1:
        return row if is_typical(row) and not is_prose else None
    if not table.rows:
        # A known word before a comma may just begin a sentence, or a list of parameters.
        is_compact = header.separators in ",;" and f"{header.separators} " not in table.heading
        if header.known == 1 or (", " in table.heading and table.heading.islower()):
            return row if is_whole and is_typical(row) and (is_compact or has_data(row)) else None
    if is_whole and not is_prose and (is_typical(row) or (follows and not spaced)):
        return row
    has_number = any(is_short_number(cell.value) for _, cell in row.cells)
    return row if has_data(row) or (has_number and (follows or is_typical(row))) else None


def _delimited_row(text: str, start: int, header: Header) -> Row:
    columns = header.columns
    cells, end = split(text, start, header.separators)
    if len(cells) != len(columns) and header.separators in (",", ",，"):  # People mix the two commas.
        readings = (split(text, start, separators) for separators in (",，", "，"))
        cells, end = next((reading for reading in readings if len(reading[0]) == len(columns)), (cells, end))
    if header.separators == BARS and bool(cells[0].value) != bool(header.cells[0].value):
        # Markdown lets each line choose whether it starts with a bar.
        columns = columns[1:] if cells[0].value else ["unknown", *columns] if len(cells) > len(columns) else columns
    has_extra = any(cell.value for cell in cells[len(columns) :])
    if has_extra and (aligned := align(text, cells, columns)):
        return Row(start, end, aligned, True)
    extra: list[Column] = ["unknown"] * (len(cells) - len(columns))
    return Row(start, end, list(zip([*columns, *extra], cells, strict=False)), not has_extra)


def _spaced_row(text: str, start: int, end: int, header: Header) -> Row:
    phrases, words = matches(PHRASE, text, start, end), matches(WORD, text, start, end)
    for parts in (phrases, words):
        if len(parts) == len(header.columns):
            row = Row(start, end, list(zip(header.columns, parts, strict=True)), True)
            if parts is phrases or is_typical(row):
                return row
    cells = align(text, words, header.columns) or align(text, phrases, header.columns)
    if not cells and len(words) == len(header.columns):
        cells = list(zip(header.columns, words, strict=True))
    return Row(start, end, cells, len(cells) == len(header.columns))


def is_typical(row: Row) -> bool:
    """Return whether each private cell is empty or looks as its label says."""
    return all(
        fits(column, cell.value) or is_placeholder(cell.value) or (column == "serial" and is_short_number(cell.value))
        for column, cell in row.cells
        if private_kind(column)
    )


def has_data(row: Row) -> bool:
    """Return whether a cell has the number or e-mail address that its label promises."""
    telling = ("phone", "id", "serial", "card", "email", "age", "number")
    return any(column in telling and fits(column, cell.value) for column, cell in row.cells)
