"""Writes a table as CSV or xlsx, so that Excel shows Chinese and takes no cell for a formula."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import xlsxwriter

Cell = str | int | float | datetime | None

# Where Excel splits at semicolons, it ignores our quotes, so a cell may also start after one or after a line break.
_FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*+[=+\-@＝＋－＠])|^(?=[\t\r])""")
_NAME_COLUMNS = 2


class Sheet(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def as_csv(sheet: Sheet) -> bytes:
    """Return UTF-8 with a byte order mark, without which Excel reads it in the system's encoding."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in (sheet.headers, *sheet.rows))
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell) -> str:
    return _FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else as_text(cell)


def as_text(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    return f"{cell:.12g}" if isinstance(cell, float) else "" if cell is None else str(cell)


def as_xlsx(sheet: Sheet, name: str) -> bytes:
    """Return a workbook. Text is stored and formatted as text, so that a student id keeps every digit."""
    file = io.BytesIO()
    options = {"in_memory": True, "remove_timezone": True, "default_date_format": "yyyy-mm-dd hh:mm:ss"}
    with xlsxwriter.Workbook(file, options) as workbook:
        page = workbook.add_worksheet(name)
        heading, plain = (workbook.add_format({"num_format": "@", "bold": bold}) for bold in (True, False))
        for row, cells in enumerate((sheet.headers, *sheet.rows)):
            style = plain if row else heading
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    page.write(row, column, cell)
                elif cell.startswith("<r>"):  # write_string would put it into the file as XML.
                    page.write_rich_string(row, column, cell[0], cell[1], cell[2:], style)
                else:
                    page.write_string(row, column, cell, style)
        for column, cells in enumerate(zip(sheet.headers, *sheet.rows, strict=True)):
            page.set_column(column, column, min(max(map(_width, cells)) + 4, 40))
        page.freeze_panes(1, _NAME_COLUMNS)
        page.autofilter(0, 0, len(sheet.rows), len(sheet.headers) - 1)
    return file.getvalue()


def _width(cell: Cell) -> int:
    return sum(1 if character.isascii() else 2 for character in as_text(cell))
