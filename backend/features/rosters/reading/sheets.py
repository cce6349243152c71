"""Turns a file into sheets of rows: a workbook, or text with any usual delimiter."""

import csv
import io
import json
import math
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

import charset_normalizer

from backend.features.rosters.reading import workbook_decoder
from backend.features.rosters.reading.cells import Row, clean
from backend.features.rosters.reading.columns import HEADER_ROWS, fields_named
from backend.features.rosters.reading.workbook_decoder import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SECONDS,
    MAX_UNPACKED_MEGABYTES,
    Failure,
)
from backend.features.rosters.reasons import RosterReason
from backend.infra.errors import RefusedError
from backend.infra.text import unix_lines

_DECODER = [sys.executable, "-P", workbook_decoder.__file__]
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
_DELIMITERS = "\t,;|，；"
_DECLARED_DELIMITER = re.compile(r'"?sep=([^"\n])"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_MARKUP = re.compile(
    r"\s*(<(\?xml|!doctype|!--|(html|head|meta|style|body|div|table)[\s>])|MIME-Version:)", re.IGNORECASE
)
"""Many school systems export a web page or XML under the name `.xls`. A spreadsheet program can save it as xlsx."""


def read_sheets(upload: bytes) -> dict[str, list[Row]]:
    """Return the rows that are not empty, by sheet. Text has one sheet, without a name."""
    if upload.startswith(_WORKBOOK_STARTS):
        return {name: list(_filled(rows)) for name, rows in _decode_workbook(upload).items()}
    # A list of names is unlike prose, so the library's scores must neither rule a reading out nor overrule valid UTF-8.
    readings = charset_normalizer.from_bytes(upload, cp_isolation=_ENCODINGS, threshold=math.inf)
    decoded = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if decoded is None or "\0" in (text := unix_lines(str(decoded))) or _MARKUP.match(text):
        raise RefusedError(RosterReason.ROSTER_UNREADABLE)
    if declared := _DECLARED_DELIMITER.match(text):
        return {"": list(_filled(_split(text[declared.end() :], declared[1])))}
    return {"": list(_filled(_split(text, max(_DELIMITERS, key=lambda each: _fit(text, each)))))}


def _too_large() -> RefusedError:
    limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "megabytes": MAX_UNPACKED_MEGABYTES}
    return RefusedError(RosterReason.ROSTER_TOO_LARGE, None, **limits)


def _decode_workbook(upload: bytes) -> dict[str, list[list[str | int]]]:
    try:
        done = subprocess.run(_DECODER, input=upload, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if done.returncode == 1:  # Python's own code: the decoder is at fault, not the file.
        raise RuntimeError(f"The workbook decoder failed: {done.stderr.decode(errors='replace')}")
    if done.returncode == Failure.UNREADABLE:
        raise RefusedError(RosterReason.ROSTER_UNREADABLE)
    if done.returncode:  # Calamine aborts when it runs out of memory.
        raise _too_large()
    sheets: dict[str, list[list[str | int]]] = json.loads(done.stdout)
    return sheets


def _filled(rows: Iterable[Sequence[str | int]]) -> Iterator[Row]:
    for number, cells in enumerate(rows, 1):
        if any(cell != "" for cell in cells):
            if number > MAX_ROWS or len(cells) > MAX_COLUMNS:
                raise _too_large()
            numeric = frozenset(index for index, cell in enumerate(cells) if isinstance(cell, int))
            row = Row(number, [cell if cell == "" else clean(str(cell)) for cell in cells], numeric)
            if any(row.cells):
                yield row


def _split(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    """Yield the rows. Strictly, an open quotation mark is refused, since it would swallow the rows below."""
    # Spaces after a closing quotation mark are harmless, but the strict reader would refuse them.
    text = re.sub(f'" +(?={re.escape(delimiter)}|\n|$)', '"', text)
    number = 1
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict):
            yield cells
            number += 1
    except csv.Error:
        raise RefusedError(RosterReason.ROSTER_QUOTES, row=number) from None


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """Rate a delimiter by the columns that it finds in a header, and without a header by the rows that it splits."""
    rows: list[Row] = []
    with suppress(RefusedError):
        start = (cells[:MAX_COLUMNS] for cells in _split(text[:100_000], delimiter, strict=False))
        rows.extend(islice(_filled(start), HEADER_ROWS))
    named = max((len(fields_named(row)) for row in rows), default=0)
    widths = [len(row.cells) for row in rows if fields_named(row) or not named]
    return named, sum(width > 1 for width in widths)
