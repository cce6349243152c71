"""The target that reads a roster as text."""

from collections.abc import Iterator
from contextlib import contextmanager

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from backend.features.rosters.reading.cells import clean
from backend.features.rosters.reading.people import read_person, read_roster, summary_of
from backend.infra.errors import RefusedError
from backend.infra.text import require_storable
from benchmarks.fuzzing.mutations import edited_bytes, edited_text, pieces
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


@st.composite
def _texts(draw: DrawFn) -> bytes:
    rows = [line.split(",") for line in draw(st.sampled_from(_TABLES)).split("\n")]
    for _ in range(draw(st.integers(0, 3))):
        row = rows[draw(st.integers(0, len(rows) - 1))]
        column = draw(st.integers(0, len(row) - 1))
        row[column] = draw(edited_text(draw(st.sampled_from([row[column], "", f'"{row[column]}"'])), _IN_CELLS))
    delimiter, line_end = draw(st.sampled_from(",;\t|，")), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    table = line_end.join(map(delimiter.join, rows))
    encoding = draw(st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]))
    return draw(edited_bytes(table.encode(encoding, "replace")))


def check_roster(data: bytes) -> bool:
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
    yield Parser(_texts(), check_roster, _TABLES[0].encode())
