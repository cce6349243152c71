"""A program that reads a workbook on standard input, and writes the cells of its visible sheets as JSON.

It is a process of its own so that its memory can be capped: two cells far apart make calamine allocate all between.
"""

import io
import json
import posixpath
import re
import sys
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

MAX_ROWS = 10_000
MAX_COLUMNS = 1_000
MAX_UNPACKED_MEGABYTES = 30
MAX_SECONDS = 20
_MAX_MEMORY = 300 << 20
_MAX_OUTPUT = 8 << 20
_EXACT_BELOW = 1e15
"""Spreadsheets keep 15 digits of a number."""
_FORMAT_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^]]*]|.')
_FORMAT_LITERAL = re.compile(r'"(.*)"|\\(.)|([- /()])')


class Failure(IntEnum):
    """The exit codes with which this program refuses a file."""

    UNREADABLE = 10
    TOO_LARGE = 11


def column_letters(index: int) -> str:
    """Return a spreadsheet's name for a column, counted from 0."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _padding_formats(archive: zipfile.ZipFile) -> dict[tuple[str, str], str]:
    """Return the number formats that can add leading zeros, by sheet and cell. Calamine reads no formats."""

    def parse(path: str, tags: str) -> list[ElementTree.Element]:
        return ElementTree.fromstring(archive.read(path)).findall(tags)

    paths = {
        posixpath.basename(link.attrib["Type"]) + link.attrib["Id"]: posixpath.join("/xl", link.attrib["Target"])[1:]
        for link in parse("xl/_rels/workbook.xml.rels", "*")
    }
    styles = next((path for key, path in paths.items() if key.startswith("styles")), None)
    if not styles:
        return {}
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in parse(styles, "{*}numFmts/*")}
    by_style = [codes.get(style.get("numFmtId"), "").partition(";")[0] for style in parse(styles, "{*}cellXfs/*")]
    padding = {str(n): code for n, code in enumerate(by_style) if "0" in code and not set(code) & set(".,%")}
    formats = {}
    for sheet in parse("xl/workbook.xml", "{*}sheets/*") if padding else []:
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        if path := paths.get(f"worksheet{link}"):
            for _, cell in ElementTree.iterparse(archive.open(path)):
                if cell.tag.endswith("}c") and (code := padding.get(cell.get("s", "0"))):
                    formats[sheet.attrib["name"], cell.attrib["r"]] = code
                cell.clear()
    return formats


def _formatted(number: int, code: str) -> str:
    """Show a whole number in a format such as `000000` or `"S"00-000`."""
    digits, shown, first_digit = list(str(number)), [], 0
    for token in reversed(_FORMAT_TOKEN.findall(code)):
        if token in "0#?":
            shown.append(digits.pop() if digits else token.strip("#?"))
            first_digit = len(shown)
        elif literal := _FORMAT_LITERAL.fullmatch(token):
            shown.append("".join(literal.groups("")))
    shown.insert(first_digit, "".join(digits))
    return "".join(reversed(shown))


def _shown(value: object, code: str | None) -> str | int:
    """Return a cell's text, or its whole number if the format `code` is unknown."""
    if isinstance(value, CellError):
        return value.value
    if type(value) in (int, float) and isinstance(value, int | float):
        if value >= _EXACT_BELOW:
            return f"{value:.5E}"
        if value >= 0 and value == int(value):
            return int(value) if code is None else _formatted(int(value), code)
    return str(value)


@contextmanager
def _refusing_bad_files() -> Iterator[None]:
    """Take any error for the file's fault. Each format fails in its own way, and calamine's panics are no Exception."""
    try:
        yield
    except (MemoryError, SystemExit):
        raise
    except BaseException as error:
        sys.exit(Failure.TOO_LARGE if "limit exceeded" in str(error) else Failure.UNREADABLE)


def _check_archive(archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
        sys.exit(Failure.TOO_LARGE)
    # Calamine stops reading a part before its checksum is verified, so it would return damaged names and IDs.
    if archive.testzip() is not None:
        sys.exit(Failure.UNREADABLE)


def _decode(upload: bytes) -> dict[str, list[list[str | int]]]:
    formats = None
    with _refusing_bad_files():
        if upload.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(upload)) as archive:
                _check_archive(archive)
                if "xl/workbook.xml" in archive.namelist():
                    formats = _padding_formats(archive)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(upload))

    def code_at(sheet: str, row: int, column: int) -> str | None:
        return None if formats is None else formats.get((sheet, f"{column_letters(column)}{row + 1}"), "0")

    sheets = {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            with _refusing_bad_files():
                sheet = workbook.get_sheet_by_name(about.name)
                if sheet.end and (sheet.end[0] >= MAX_ROWS or sheet.end[1] >= MAX_COLUMNS):
                    sys.exit(Failure.TOO_LARGE)
                rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            sheets[about.name] = [
                ["" if value == "" else _shown(value, code_at(about.name, y, x)) for x, value in enumerate(row)]
                for y, row in enumerate(rows)
            ]
    return sheets


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
        # The backend ends us sooner, unless it was killed.
        resource.setrlimit(resource.RLIMIT_CPU, (2 * MAX_SECONDS, 2 * MAX_SECONDS))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        output = json.dumps(_decode(sys.stdin.buffer.read()), separators=(",", ":"))
    except MemoryError:
        sys.exit(Failure.TOO_LARGE)
    if len(output) > _MAX_OUTPUT:
        sys.exit(Failure.TOO_LARGE)
    sys.stdout.write(output)


if __name__ == "__main__":
    main()
