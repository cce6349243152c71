"""Says what to mask in tables, and what must stay for them to remain tables."""

from collections.abc import Iterator
from itertools import pairwise

from sensitiveword.masking import Finding
from sensitiveword.tables.columns import fits, is_bare_label, is_placeholder, is_short_number, kind_of_cell
from sensitiveword.tables.forms import find_inline_tables, find_sideways_tables
from sensitiveword.tables.reading import Row, find_tables


def read_tables(text: str) -> tuple[list[Finding], list[tuple[int, int]]]:
    """Return the private cells, and the ranges of labels, separators and scores. The text is as typed, not folded."""
    private: list[Finding] = []
    kept: list[tuple[int, int]] = []
    sideways = list(find_sideways_tables(text))
    labels_at_side = {table.header.cells[0] for table in sideways}
    upright = [table for table in find_tables(text) if labels_at_side.isdisjoint(table.header.cells)]
    for table in [*upright, *sideways, *find_inline_tables(text)]:
        cells = table.header.cells
        kept += [(before.end, after.start) for before, after in pairwise(cells)]
        labels = zip(cells, table.header.columns, strict=True)
        kept += [cell[:2] for cell, column in labels if column != "unknown" and is_bare_label(cell.value)]
        for row in table.rows:
            private += _private_cells(row)
            kept += _structure(row)
    return private, kept


def _private_cells(row: Row) -> Iterator[Finding]:
    for column, cell in row.cells:
        if kind := kind_of_cell(column, cell.value):
            yield Finding(cell.start, cell.end, kind)


def _structure(row: Row) -> Iterator[tuple[int, int]]:
    position = row.start
    for column, cell in row.cells:
        yield position, cell.start
        position = cell.end
        is_score = column == "number" and fits(column, cell.value)
        is_harmless = is_placeholder(cell.value) or (row.is_regular and is_short_number(cell.value))
        if is_score or (is_harmless and not kind_of_cell(column, cell.value)):
            yield cell.start, cell.end
