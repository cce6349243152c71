import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest

from tournament.sheets import Sheet, as_csv, as_xlsx

FORMULAS = ["=1+1", "+1", "-1", "@SUM(1)", "\t=1", "\r=1", "  =1", "＝1", "a;=1", 'a;"=1', "a\n=1", '",=1']
TEXTS = ["张三 😀", "0012345", "110101199003071234", "Anne-Marie O'Neil", "{=1}", "<r><t>&</r>", "https://example.org"]


@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_of_a_csv_is_a_formula_wherever_it_is_split(delimiter):
    text = as_csv(Sheet(["=a", "b"], [[each, each] for each in FORMULAS])).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) for cell in row]
    assert len(cells) > len(FORMULAS)
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]


def test_a_csv_has_a_byte_order_mark_and_ordinary_cells_unchanged():
    content = as_csv(Sheet(TEXTS, [[2.0, 1234567.5, None, datetime(2030, 1, 2, 3, 4, 5, tzinfo=UTC)]]))
    assert content.decode() == f"\ufeff{','.join(TEXTS)}\r\n2,1234567.5,,2030-01-02 03:04:05\r\n"


def test_an_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    texts = [each for each in FORMULAS if "\r" not in each] + TEXTS
    moment = datetime(2030, 1, 2, 3, 4, 5, tzinfo=UTC)
    content = as_xlsx(Sheet(["=a", "b", "c", "d"], [[each, 1.5, None, moment] for each in texts]), "成绩")
    rows = list(openpyxl.load_workbook(io.BytesIO(content))["成绩"])
    assert [(row[0].value, row[0].data_type, row[0].number_format) for row in rows] == [
        (each, "s", "@") for each in ["=a", *texts]
    ]
    assert [cell.value for cell in rows[1][1:]] == [1.5, None, moment.replace(tzinfo=None)]
