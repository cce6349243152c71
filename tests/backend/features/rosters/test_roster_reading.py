"""Reading rosters as they are saved."""

import io
import random
import zipfile
from contextlib import suppress
from importlib.resources import files

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.features.rosters.reading.cells import clean
from backend.features.rosters.reading.people import MAX_PEOPLE, read_roster
from backend.infra.errors import RefusedError

ENGLISH = [("Ann Test", "00123", "ann@example.org"), ("Zoë Sample", "00456", "zoe@example.org")]
CHINESE = [("张三", "00123", None), ("李四", "00456", None)]
PLAIN = "Name,Student ID,Email\nAnn Test,00123,ann@example.org\nZoë Sample,00456,zoe@example.org\n"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Test, Ann",7,00123,ann@example.org,CS 101,9.00,90
"Sample, Zoë",8,00456,zoe@example.org,CS 101,,
"Student, Test",9,,4c96f8dbf95063694a3d07b5f26dd8587cba9abb,CS 101,,
"""
MOODLE = """"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Ann,Test,00123,,,ann@example.org,-
Zoë,Sample,00456,,,zoe@example.org,50.00
"""


def people(upload, sheet=None):
    roster = read_roster(upload.encode() if isinstance(upload, str) else upload, sheet)
    return [(person.name, person.student_id, person.email) for person in roster.people]


def refusal(upload):
    with pytest.raises(RefusedError) as refused:
        people(upload)
    return refused.value.problem


def workbook(formats=(), hidden=(), **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cell, code in formats:
            sheet[cell].number_format = code
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_encodings_and_delimiters(encoding, delimiter):
    for text, expected, cannot in ((PLAIN, ENGLISH, "gbk"), ("学号,姓名\n00123,张三\n00456,李四", CHINESE, "cp1252")):
        if encoding != cannot:
            assert people(text.replace(",", delimiter).replace("\n", "\r\n").encode(encoding)) == expected


@pytest.mark.parametrize(
    "text",
    [
        CANVAS,
        MOODLE,
        MOODLE.replace("Last name", "Surname"),
        MOODLE.replace("First name", "Name"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        "Class list, autumn; CS 101\nName:,Teacher Test\n\n" + PLAIN.replace("\n", "\n,,\n"),
        PLAIN + "Total,2,\n2 students\nGenerated on 2026-09-01\nSignature:,Teacher\nEnd of report",
        PLAIN.replace("Zoë", "Section 2\nName,Student ID,Email\nZoë"),
        PLAIN.replace("00123", '="00123"').replace("00456", "'00456"),
        PLAIN.replace("Name,Student ID,Email", " FULL_NAME* ,Student #,E-mail (school)"),
        PLAIN.replace("Name,Student ID", "姓名 Name,学号/Student ID").replace("00123", "００１２３"),
        PLAIN.partition("\n")[2].replace(",", "\t"),
        "ID,Student ID,Email,Name\n1,00123,ann@example.org,Ann Test\n2,00456,zoe@example.org,Zoë Sample",
    ],
)
def test_english_layouts(text):
    assert people(text) == ENGLISH


@pytest.mark.parametrize(
    "text",
    [
        "2026 级学生名单\n序号,学生学号,姓 名,班级\n1,00123,张　三,一班\n2,00456,李 四,一班\n合计,,2 人\n制表人：王五",
        "姓名,学号\n张三,00123\n李四,00456\n共2人\n任课教师签字",
        "名,姓,学号\n三,张,00123\n四,李,00456",
        "姓名，学号，邮箱\n张三，00123，无\n李四，00456，",
        "1\t00123\t张三\n2\t00456\t李四",
        'Student,ID,SIS User ID\n"张, 三",1,00123\n李四,2,00456',
    ],
)
def test_chinese_layouts(text):
    assert people(text) == CHINESE


def test_people_without_an_id_and_names_that_look_like_other_things():
    names = ["Test, Ann", "Max", "Sum Test", "None", "Student 3", "Count Sample", "Test Student", "张三", "张三"]
    names.append("Dr. A. B. de la Test y Sample Jr.")
    assert [name for name, _, _ in people("Name\n" + "\n".join(names))] == names
    table = "Name;ID\nAnn Test;7\n" + "".join(f"{name};\n" for name in names)
    assert people(table) == [("Ann Test", "7", None), *((name, None, None) for name in names)]


def test_accented_names_are_never_taken_for_chinese():
    assert people("Name,ID\nSaë Vüsä-Naçröfé,1") == [("Saë Vüsä-Naçröfé", "1", None)]
    assert refusal("Name,ID\nSample João,430159\n".encode("cp1252")).code == "roster_lost_characters"


def test_canvas_columns_in_another_order():
    text = 'Quiz,SIS User ID,ID,Student\n10.00,,,    Points Possible\n9,00123,7,"Test, Ann"'
    assert people(text) == [("Ann Test", "00123", None)]


def test_canvas_own_id_is_never_the_student_id():
    assert people('Student,ID,SIS Login ID,Section\n"Test, Ann",7,atest,CS') == [("Ann Test", None, None)]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("Name,ID\nAnn,1\n\nBob,2.02E+11", "rounded_id", "Row 4: the student ID “2.02E+11”"),
        ("Name;ID\nAnn;2,02E+11", "rounded_id", "Row 2"),
        ("Name,ID\nAnn,a1\nBob,A1", "duplicate", "Rows 2 and 3"),
        ("Name,Student ID,学号\nAnn,1,2", "two_columns", "B “Student ID” and C “学号”"),
        ("姓名,学号,姓名,学号\n张三,1,李四,2", "two_columns", "Row 1"),
        ("Name,ID\nTest, Ann,1", "extra_cells", "Row 2"),
        ('Name,ID,Note\nAnn,1,"late\nBob,2,', "quotes", "Row 2"),
        ("Name,Email\nAnn,ann.example.org", "bad_cell", "Row 2"),
        ("Name,ID\nAnn,#N/A", "bad_cell", "Row 2"),
        ("姓名,学号\n00123,张三", "bad_cell", "Row 2"),
        ("Name,ID\nAnn,1\n\nThank you", "person_or_note", "Row 4"),
        ("Name,ID\n??,1", "lost_characters", "Row 2"),
        (f"Name,ID\n{'a' * 101},1", "long_cell", "Row 2"),
        ("Nom;Matricule\nAnn;00123", "no_header", "row 1"),
        ("Name,ID\n", "empty", "nobody"),
        ("", "empty", "nobody"),
        ("Name\n" + "Ann\n" * (MAX_PEOPLE + 1), "too_long", "2,000"),
        ("Name" + "," * 2000, "too_large", "1,000 columns"),
        (random.Random(1).randbytes(2000), "unreadable", "xlsx or CSV"),
        (zipped({"word/document.xml": "<a/>"}), "unreadable", "xlsx or CSV"),
        ("\ufeff\r\n<HTML><table><tr><td>Name</td></tr><tr><td>Ann</td></tr></table>", "unreadable", "xlsx or CSV"),
        (
            "<table border=1>\n<tr><td>\n姓名\n</td></tr>\n<tr><td>\n张三\n</td></tr>".encode("gbk"),
            "unreadable",
            "xlsx",
        ),
        ('<?xml version="1.0"?>\n<Workbook/>', "unreadable", "xlsx or CSV"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_ambiguous_or_broken_is_refused(text, code, words):
    problem = refusal(text)
    assert (problem.code, words in problem.message) == (f"roster_{code}", True), problem


def test_a_workbook_keeps_zeros_that_are_only_a_format():
    rows = [["名单"], [], [None, "姓名", "学号"], *([None, "张三", n] for n in (123, "00456", 202600000001, 7, 1234))]
    formats = [("C4", "00000"), ("C7", '"S"00\\-000'), ("C8", "#,##0.00")]
    found = people(workbook(formats, 一班=rows))
    assert [student_id for _, student_id, _ in found] == ["00123", "00456", "202600000001", "S00-007", "1234"]
    assert refusal(workbook(A=[["Name", "ID"], ["Ann", 110101202600001234]])).code == "roster_rounded_id"


def test_an_ods_file_is_read_unless_its_ids_are_numbers():
    def ods(id_cell):
        text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
        rows = (text("Name") + text("ID"), text("Ann") + (id_cell or text("007")))
        table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
        content = f'<office:spreadsheet><table:table table:name="A">{table}</table:table></office:spreadsheet>'
        kind = "application/vnd.oasis.opendocument.spreadsheet"
        return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a></a>", "content.xml": content})

    assert people(ods(None)) == [("Ann", "007", None)]
    number = '<table:table-cell office:value-type="float" office:value="7"><text:p>007</text:p></table:table-cell>'
    assert refusal(ods(number)).code == "roster_numeric_id"


def test_an_xls_file_is_read_unless_it_is_cut_short():
    xls = files("benchmarks.fuzzing").joinpath("roster.xls").read_bytes()
    assert people(xls) == [CHINESE[0], ENGLISH[1]]
    assert refusal(xls[:-1]).code == "roster_unreadable"


def test_a_workbook_with_a_damaged_byte_is_refused():
    saved, file = io.BytesIO(workbook(A=[["Name", "ID"], ["Ann", "00123"]])), io.BytesIO()
    with zipfile.ZipFile(saved) as archive, zipfile.ZipFile(file, "w") as uncompressed:
        for name in archive.namelist():
            uncompressed.writestr(name, archive.read(name))
    assert people(file.getvalue()) == [("Ann", "00123", None)]
    assert refusal(file.getvalue().replace(b"00123", b"00124")).code == "roster_unreadable"


def test_the_sheet_with_people_is_found_and_two_need_a_choice():
    first, second = ([["姓名", "学号"], list(person[:2])] for person in CHINESE)
    assert people(workbook(hidden=["Old"], Notes=[["Fill in the next sheet"]], A=first, Old=second)) == CHINESE[:1]
    both = workbook(A=first, B=second)
    assert "“A”, “B”" in refusal(both).message_zh
    assert people(both, "b") == CHINESE[1:]


def test_bombs_and_huge_sparse_sheets_are_refused():
    with zipfile.ZipFile(io.BytesIO(workbook(A=[["Name"], ["Ann"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    path = "xl/worksheets/sheet1.xml"
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    for sheet in (parts[path].replace(b"</sheetData>", far), parts[path] + b" " * (31 << 20)):
        assert refusal(zipped(parts | {path: sheet})).code == "roster_too_large"


def test_a_cell_of_many_accents_is_not_normalised():
    accents = "a" + "\u0301" * 1000 + "\u0323" * 1000  # Normalising would sort them, in quadratic time.
    assert clean(accents) == accents
    assert refusal(f"Name,ID\nAnn,{accents}").code == "roster_long_cell"
    assert people(f"Name,ID,Note\nZoe\u0308{' ' * 1000},1,{accents}") == [("Zoë", "1", None)]


@pytest.mark.parametrize("cell", ["＇００７", "＃007", '="#007"'])
def test_the_preview_shows_the_id_that_the_import_stores(cell):
    assert people(f"Name\tID\nAnn\t{cell}") == [("Ann", "007", None)]


@given(st.lists(st.sampled_from([*'\n,;\t"=@ 1?', "Name", "ID", "Email", "姓", "名", "Ann", "sep=", "SIS User ID"])))
def test_any_text_gives_people_or_a_refusal(pieces):
    with suppress(RefusedError):
        assert all(any(person) for person in people("".join(pieces)))
