"""The targets that read a roster, as text and as a workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import xlsxwriter
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from backend.features.rosters.reading.cells import clean
from backend.features.rosters.reading.people import read_person, read_roster, summary_of
from backend.infra.errors import RefusedError
from backend.infra.text import require_storable
from benchmarks.fuzzing.mutations import edited_bytes, edited_text, pieces, zipped
from benchmarks.fuzzing.runner import Parser, check_message

_TABLES = [
    "Name,Student ID,Email\nAnn Test,00123,ann@example.org\nZoë Sample,00456,zoe@example.org\nTotal,2,",
    "2026 级学生名单\n序号,学号,姓名\n1,00123,张 三\n2,00456,李四\n序号,学号,姓名\n1,00789,王五\n合计,,3 人",
    "Student,ID,SIS User ID,SIS Login ID,Section\nPoints Possible,,,,\nAnn Test,7,00123,ann@example.org,CS",
    "First name,Surname,ID number,Email address\nAnn,Test,00123,ann@example.org\n三,张,00456,",
    "1,00123,张三\n2,00456,李四",
]
_IN_CELLS = pieces(
    [
        *(
            "Name",
            "ID",
            "Email",
            "姓",
            "名",
            "sep=",
            "SIS User ID",
            "Total",
            "N/A",
            "#N/A",
            "无",
            "2.02E+11",
            "1,234.00",
        ),
        *('="', '="007"', "'007", "#7", "＃７", "＇7", "mailto:", "<a@b>", "a@b", "Test, Ann", "2026-09-01", '" ', "7"),
    ]
)
_IN_XML = pieces(
    [
        *("0", "-1", "1e308", "NaN", "inf", "4294967296", "XFD1048576", "A0", "ALL9999", "e", "b", "d", "s", "str"),
        *("hidden", "../", "&amp;", "&#0;", "&#xD800;", "_x0000_", "_xD800_", "<a>", "</c>", "000", "[h]", "yyyy"),
    ]
)
_XML_VALUE = re.compile(r'(?<==")[^"]*(?=")|(?<=>)[^<\n]+(?=<)')


@st.composite
def _texts(draw: DrawFn) -> bytes:
    rows = [line.split(",") for line in draw(st.sampled_from(_TABLES)).split("\n")]
    for _ in range(draw(st.integers(0, 3))):
        row = rows[draw(st.integers(0, len(rows) - 1))]
        column = draw(st.integers(0, len(row) - 1))
        row[column] = draw(edited_text(draw(st.sampled_from([row[column], ""])), _IN_CELLS))
    delimiter, line_end = draw(st.sampled_from(",;\t|，")), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    table = line_end.join(map(delimiter.join, rows))
    encoding = draw(st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]))
    return draw(edited_bytes(table.encode(encoding, "replace")))


def _workbook_parts() -> dict[str, str]:
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2026, 1, 1, tzinfo=UTC)})
        sheet = book.add_worksheet("一班")
        sheet.write_row(0, 0, ["姓名", "学号", "Email"])
        for row, (name, code) in enumerate([("张三", "00000"), ("Ann Test", '"S"00\\-000')], 1):
            sheet.write_row(row, 0, [name, None, f"{row}@example.org"])
            sheet.write(row, 1, row, book.add_format({"num_format": code}))
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist() if "theme" not in name}


@st.composite
def _workbooks(draw: DrawFn, parts: dict[str, str]) -> bytes:
    edited = dict(parts)
    for _ in range(draw(st.integers(1, 3))):
        name = draw(st.sampled_from([name for name in parts if name.startswith("xl/")]))
        start, end = draw(st.sampled_from([found.span() for found in _XML_VALUE.finditer(edited[name])]))
        edited[name] = edited[name][:start] + draw(_IN_XML) + edited[name][end:]
    return draw(edited_bytes(zipped((name, part.encode(errors="replace")) for name, part in edited.items())))


def _check(data: bytes) -> bool:
    try:
        roster = read_roster(data)
    except RefusedError as refusal:
        check_message(refusal.problem.message, refusal.problem.message_zh)
        return False
    "".join([roster.sheet, *roster.columns.values(), *map(summary_of, roster.skipped)]).encode()
    # The import is sent the preview's people and reads them again. It must store what the preview showed.
    for person in roster.people:
        shown = (person.name, person.student_id, person.email)
        again = read_person(person.row, *(clean(require_storable(cell or "", "people")) for cell in shown))
        assert again == person, (person, again)
    return True


@contextmanager
def text() -> Iterator[Parser]:
    yield Parser(_texts(), _check)


@contextmanager
def workbook() -> Iterator[Parser]:
    yield Parser(_workbooks(_workbook_parts()), _check)
