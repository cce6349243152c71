"""Cleans and checks the cells that hold a name, a student ID or an e-mail address."""

import re
import unicodedata
from typing import Literal, NamedTuple

from backend.features.rosters.reasons import RosterReason
from backend.infra.errors import RefusedError
from backend.infra.text import one_line, printable

Field = Literal["name", "given_name", "family_name", "student_id", "email"]
FIELD_WORDS: dict[Field, dict[str, str]] = {
    "name": {"english": "name", "chinese": "姓名"},
    "given_name": {"english": "first name", "chinese": "名字"},
    "family_name": {"english": "last name", "chinese": "姓氏"},
    "student_id": {"english": "student ID", "chinese": "学号"},
    "email": {"english": "e-mail address", "chinese": "邮箱"},
}
MAX_LENGTHS: dict[Field, int] = {"name": 100, "student_id": 64, "email": 254}
HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
EMAIL = re.compile(r"[^\s@,;<>]+@[^\s@,;<>]+")

_LONGEST_NORMALISED = 400
"""No field is this long. Normalising takes quadratic time on a run of accents, and holds the GIL meanwhile."""
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|['`](\d.*)|#(\d+)""")
"""The ways in which exports stop a spreadsheet from dropping leading zeros."""
_NO_VALUE = {"", "-", "--", "—", "–", "/", "n/a", "na", "none", "null", "nan", "无", "暂无"}
_ROUNDED = re.compile(r"\d([.,]\d+e\+?|e\+)\d+", re.IGNORECASE)
_SHOWN_AS_AMOUNT = re.compile(r"([1-9]\d{0,2}(?:,\d{3})+|\d+)(?:[.,]00?)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d( [\d:]+)?|\d\d?/\d\d?/\d{4}|\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d|\d+月\d+日")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?]|#+)")
_SPACE_IN_HAN = re.compile(f"(?<=[{HAN}]) (?=[{HAN}])")
_LONE_HAN_IN_WORD = re.compile(f"(?<=[A-Za-z])[{HAN}](?![{HAN}])|(?<![{HAN}])[{HAN}](?=[a-z])")
"""If it is a rare one, it is an accented letter of a short Western file that was taken for GBK."""
_ALL_HAN = re.compile(f"[{HAN}]+")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]
    numeric: frozenset[int] = frozenset()
    """The columns that hold a number whose format is unknown."""

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def clean(cell: str) -> str:
    return _normalised(cell, "NFC")


def _normalised(cell: str, form: Literal["NFC", "NFKC"]) -> str:
    """Return a cell's plain text. Doing so again changes nothing, since an import reads what its preview showed."""
    if len(text := one_line(cell)) > _LONGEST_NORMALISED:
        return text
    text = one_line(unicodedata.normalize(form, text))
    while kept := _KEPT_AS_TEXT.fullmatch(text):
        text = "".join(kept.groups("")).strip()
    return text


def refuse_cell(reason: RosterReason, row: int, field: Field, text: str, **facts: object) -> RefusedError:
    return RefusedError(reason, None, row=row, text=printable(text[:60]), **FIELD_WORDS[field], **facts)


def join_name(given: str, family: str) -> str:
    """Join the parts of a name. A Chinese one has the family name first, and no space."""
    return family + given if _ALL_HAN.fullmatch(family + given) else f"{given} {family}".strip()


def given_name_first(name: str) -> str:
    """Turn `Last, First` or `Last, First, Jr.` into the order in which the name is spoken."""
    family, _, rest = name.partition(",")
    given, comma, suffix = rest.partition(",")
    return join_name(given.strip(), family.strip()) + comma + suffix


def read_name(text: str, row: int) -> str | None:
    rare = (found[0] for found in _LONE_HAN_IN_WORD.finditer(text) if not found[0].encode("gb2312", "ignore"))
    if "\ufffd" in text or "?" in text or any(rare):
        raise refuse_cell(RosterReason.ROSTER_LOST_CHARACTERS, row, "name", text)
    # Chinese lists pad a name of two characters to the width of three.
    name = _checked(_SPACE_IN_HAN.sub("", text), row, "name")
    if name and not any(map(str.isalpha, name)):
        raise refuse_cell(RosterReason.ROSTER_BAD_CELL, row, "name", text)
    return name or None


def read_student_id(cell: str, row: int) -> str | None:
    text = _checked(_normalised(cell, "NFKC"), row, "student_id")
    if text.casefold() in _NO_VALUE:
        return None
    if _ROUNDED.fullmatch(text):
        raise refuse_cell(RosterReason.ROSTER_ROUNDED_ID, row, "student_id", text)
    if amount := _SHOWN_AS_AMOUNT.fullmatch(text):
        return amount[1].replace(",", "")
    if _DATE.fullmatch(text) or _ALL_HAN.fullmatch(text) or "," in text or ";" in text:
        raise refuse_cell(RosterReason.ROSTER_BAD_CELL, row, "student_id", text)
    return text


def read_email(cell: str, row: int) -> str | None:
    text = _checked(_normalised(cell, "NFKC"), row, "email")
    if text.casefold() in _NO_VALUE:
        return None
    address = clean(text.rpartition("<")[2].removesuffix(">").rpartition("mailto:")[2])
    if not EMAIL.fullmatch(address):
        raise refuse_cell(RosterReason.ROSTER_BAD_CELL, row, "email", text)
    return address


def _checked(text: str, row: int, field: Field) -> str:
    if len(text) > MAX_LENGTHS[field]:
        raise refuse_cell(RosterReason.ROSTER_LONG_CELL, row, field, text, limit=MAX_LENGTHS[field])
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise refuse_cell(RosterReason.ROSTER_BAD_CELL, row, field, text)
    return text
