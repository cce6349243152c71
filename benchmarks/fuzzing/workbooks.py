"""The targets that read a roster as an xlsx, xls or ods workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import xlsxwriter
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from benchmarks.fuzzing.mutations import edited_bytes, pieces, zipped
from benchmarks.fuzzing.rosters import check_roster
from benchmarks.fuzzing.runner import Parser

_HERE = Path(__file__).parent
_IN_XML = pieces(
    [
        *("0", "-1", "1e308", "NaN", "inf", "4294967296", "XFD1048576", "A0", "ALL9999", "e", "b", "d", "s", "str"),
        *("hidden", "../", "&amp;", "&#0;", "&#xD800;", "_x0000_", "_xD800_", "<a>", "</c>", "000", "[h]", "yyyy"),
    ]
)
_XML_VALUE = re.compile(r'(?<==")[^"]*(?=")|(?<=>)[^<\n]+(?=<)')


def _xlsx_parts() -> dict[str, str]:
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2026, 1, 1, tzinfo=UTC)})
        sheet = book.add_worksheet("一班")
        sheet.write_row(0, 0, ["姓名", "学号", "Email"])
        for row, (name, code) in enumerate([("张三", "00000"), ("Ann Test", '"S"00\\-000')], 1):
            sheet.write_row(row, 0, [name, None, f"{row}@example.org"])
            sheet.write(row, 1, row, book.add_format({"num_format": code}))
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist() if "theme" not in name}


def _zipped_parts(parts: dict[str, str]) -> bytes:
    return zipped((name, part.encode(errors="replace")) for name, part in parts.items())


@st.composite
def _edited_parts(draw: DrawFn, parts: dict[str, str], prefix: str) -> bytes:
    """Return the workbook with some values replaced, in the parts whose names have the prefix."""
    edited = dict(parts)
    for _ in range(draw(st.integers(1, 3))):
        name = draw(st.sampled_from([name for name in parts if name.startswith(prefix)]))
        start, end = draw(st.sampled_from([found.span() for found in _XML_VALUE.finditer(edited[name])]))
        edited[name] = edited[name][:start] + draw(_IN_XML) + edited[name][end:]
    return _zipped_parts(edited)


@st.composite
def _overwritten(draw: DrawFn, data: bytes) -> bytes:
    """Return the file with a few bytes changed in place. Most of a small xls file is padding, which is left alone."""
    used = [place for place in range(len(data)) if data[max(place - 3, 0) : place + 1].strip(b"\0\xff")]
    edited = bytearray(data)
    for place in draw(st.lists(st.sampled_from(used), min_size=1, max_size=3)):
        edited[place] ^= draw(st.integers(1, 255))
    return bytes(edited)


def _check_zipped(data: bytes) -> bool:
    if (accepted := check_roster(data)) and data.startswith(b"PK\3\4"):
        assert zipfile.ZipFile(io.BytesIO(data)).testzip() is None, "a part is damaged"
    return accepted


def _zipped_workbook(parts: dict[str, str], prefix: str) -> Parser:
    valid = _zipped_parts(parts)
    return Parser(_edited_parts(parts, prefix).flatmap(edited_bytes) | _overwritten(valid), _check_zipped, valid)


@contextmanager
def xlsx() -> Iterator[Parser]:
    yield _zipped_workbook(_xlsx_parts(), "xl/")


@contextmanager
def ods() -> Iterator[Parser]:
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
        "content.xml": (_HERE / "ods_content.xml").read_text(encoding="utf-8"),
    }
    yield _zipped_workbook(parts, "content.xml")


@contextmanager
def xls() -> Iterator[Parser]:
    valid = (_HERE / "roster.xls").read_bytes()  # Written by xlwt, with a second sheet that is hidden.
    yield Parser(_overwritten(valid).flatmap(edited_bytes), check_roster, valid)
