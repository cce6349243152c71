"""Finds tables whose labels stand to the left of their values."""

import re
from collections.abc import Iterator
from itertools import groupby

from sensitiveword.tables.cells import BARS, Cell, matches, split
from sensitiveword.tables.columns import column_of, private_kind
from sensitiveword.tables.headers import Header, labelled, read_header
from sensitiveword.tables.reading import Row, Table, has_data, is_typical

_INLINE = re.compile(r"(?<![^\r\n:：。.])([^\r\n:：。.]{3,200})[:：](?=([^\r\n:：。]{3,2000}))")
_RECORD = re.compile(r"(?:[^;；.]|\.(?! [A-Z]))+")
_SLASHED = re.compile(r"[^\s/](?:[^/]*[^\s./])?")
_LISTED = re.compile(r"[^\s,，、|](?:[^,，、|]*[^\s.,，、|])?")
_TOKEN = re.compile(r"[^\s,，、|]*[^\s.,，、|]")
_LINE = re.compile(rf"(?=[^\r\n])(?:[{BARS}]?[^\r\n\t,，{BARS}]{{1,40}}(?P<separator>[\t,，{BARS}]))?[^\r\n]*")


def find_inline_tables(text: str) -> Iterator[Table]:
    """Find forms such as `Phone, Score: 4155550132, 87`. More rows may follow on the line."""
    for found in _INLINE.finditer(text):
        pattern = _SLASHED if "/" in found[1] else _LISTED
        labels = matches(pattern, text, *found.span(1))
        header = labelled(labels, "") if len(labels) > 1 else read_header(text, *found.span(1))
        if not header or len(header.cells) < 2 or not header.is_private:
            continue
        table = Table(header, found[1])
        for record in _RECORD.finditer(text, *found.span(2)):
            readings = (_rows(header, matches(values, text, *record.span())) for values in (pattern, _TOKEN))
            longest = max(readings, key=len)
            table.rows += longest
        if table.rows:
            yield table


def _rows(header: Header, values: list[Cell]) -> list[Row]:
    """Deal the values into rows for as long as they suit their labels."""
    rows: list[Row] = []
    width = len(header.columns)
    for first in range(0, len(values) - width + 1, width):
        cells = values[first : first + width]
        row = Row(cells[0].start, cells[-1].end, list(zip(header.columns, cells, strict=True)), True)
        if not is_typical(row) or not (has_data(row) or (header.known > 1 and len(values) == width)):
            break
        rows.append(row)
    return rows


def find_sideways_tables(text: str) -> Iterator[Table]:
    """Find runs of lines that each start with a label. Each line is given as a table of its own."""
    for has_label, lines in groupby((_labelled_line(text, line) for line in _LINE.finditer(text)), bool):
        tables = list(filter(None, lines)) if has_label else []
        if len({table.heading for table in tables if private_kind(table.header.columns[0])}) > 1:
            yield from tables


def _labelled_line(text: str, line: re.Match[str]) -> Table | None:
    if not line["separator"]:
        return None
    cells, end = split(text, line.start(), line["separator"])
    cells = [cell for cell in cells if cell.value]
    if len(cells) < 2 or (column := column_of(cells[0].value)) == "unknown":
        return None
    label, *values = cells
    if all(column_of(cell.value) != "unknown" for cell in values[:2]):  # It is a header.
        return None
    row = Row(label.end, end, [(column, cell) for cell in values], True)
    return Table(Header([label], [column], line["separator"]), label.value, [row]) if is_typical(row) else None
