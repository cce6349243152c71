"""Finds the header of a roster, and which of its columns hold what."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from backend.features.rosters.reading.cells import EMAIL, FIELD_WORDS, HAN, Field, Row
from backend.features.rosters.reading.workbook_decoder import column_letters
from backend.features.rosters.reasons import RosterReason
from backend.infra.errors import RefusedError

HEADER_ROWS = 50
"""The header is among this many first rows that are not empty."""
_LONGEST_HEADING = 80
_STUDENT = "(?:students?|stu|pupil|learner)"
_HEADINGS: list[tuple[Field, str]] = [
    ("name", f"{_STUDENT}?(full)?names?|nameof{_STUDENT}|(user)?(full|real)name|(学生|学员|真实|考生|學生)?姓名|全名"),
    ("given_name", f"{_STUDENT}?(first|given|fore)names?|first|namefirst|名|名字"),
    ("family_name", f"{_STUDENT}?(last|family|sur)name|last|namelast|姓|姓氏"),
    (
        "student_id",
        f"({_STUDENT}|matric|matriculation|roll|registration|reg|admission|enroll?ment)(id|number|no|num|nr|code)+"
        "|id(number|no)|sis(user)?id|orgdefinedid|(university|campus)id|sid|uin"
        "|(学生|学员)?(学号|学工号|学号工号)|(学生|学员)(编号|id|证号|号)|(學生)?學號|id号码?",
    ),
    (
        "email",
        f"({_STUDENT}|school|university|campus)?e?mails?(address|id|地址)?"
        "|(学生|学校)?(电子)?(邮箱|邮件|信箱)(地址)?|电邮|電郵|電子(郵件|信箱)|郵箱",
    ),
]
_VAGUE_HEADINGS: list[tuple[Field, str]] = [
    ("name", f"{_STUDENT}|participant|member|(display|sortable|preferred|english)name|学生|学员|成员|中文名|中文姓名"),
    ("student_id", "(user|net)?id|uid|matrikelnummer|编号|学籍号|工号|考号|准考证号|考生号"),
    ("email", "(personal|contact|primary|preferred)email(address)?|(个人|联系|常用|qq)邮箱"),
]
"""These count only where no column has a clearer heading."""
_PATTERNS = [
    (field, vague, re.compile(pattern))
    for vague, headings in enumerate((_HEADINGS, _VAGUE_HEADINGS))
    for field, pattern in headings
]


@dataclass(frozen=True, slots=True)
class Columns:
    header: Row | None
    places: dict[Field, int]
    canvas: bool = False
    canvas_login: int | None = None
    """Canvas exports no e-mail address, but the login often is one."""


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold().replace("#", "no")))


@lru_cache(maxsize=4096)
def _meaning(heading: str) -> tuple[Field, int] | None:
    """Return the field that a heading names and whether it is vague. It may have a remark, or both languages."""
    text = unicodedata.normalize("NFKC", heading).lstrip("#")
    if "@" in text:
        return None
    keys = [_key(text), _key(re.sub(r"^\d+[.、]|[(\[【].*", "", text))]
    chinese, english = re.sub(f"[^{HAN}]", "", keys[0]), re.sub(f"[{HAN}]", "", keys[0])
    if chinese and english and _meaning(english):
        keys.append(chinese)
    return next(((field, vague) for key in keys for field, vague, words in _PATTERNS if words.fullmatch(key)), None)


def _meanings(row: Row) -> dict[int, tuple[Field, int]]:
    headings = ((index, cell) for index, cell in enumerate(row.cells) if 0 < len(cell) <= _LONGEST_HEADING)
    return {index: found for index, cell in headings if not cell[-1].isdigit() and (found := _meaning(cell))}


def fields_named(row: Row) -> set[Field]:
    return {field for field, _ in _meanings(row).values()}


def find_header(rows: list[Row]) -> Row | None:
    """Return the first row that names two fields, or failing that the widest that names one."""
    named = [(row, len(fields_named(row))) for row in rows[:HEADER_ROWS]]
    single = [row for row, count in named if count == 1]
    widest = max(single, key=lambda row: sum(map(bool, row.cells)), default=None)
    return next((row for row, count in named if count > 1), widest)


def columns_under(header: Row, rows: list[Row]) -> Columns:
    """Choose a column for each field, and refuse if two that differ have an equal claim."""
    keys = [_key(cell) for cell in header.cells]
    canvas = "id" in keys and bool({"sisuserid", "sisloginid"} & set(keys) or keys[:3] == ["student", "id", "section"])
    candidates: defaultdict[Field, list[tuple[int, int]]] = defaultdict(list)
    for index, (field, vague) in _meanings(header).items():
        internal_id = canvas and keys[index] == "id"
        if not internal_id and any(row.at(index) for row in rows):
            candidates[field].append((vague, index))
    places: dict[Field, int] = {}
    for field, ((clearest, first), *others) in ((field, sorted(found)) for field, found in candidates.items()):
        for vague, other in others:
            if vague == clearest and any(row.at(first) != row.at(other) for row in rows):
                one, two = (f"{column_letters(index)} “{header.cells[index]}”" for index in (first, other))
                facts = {"row": header.number, "first": one, "second": two, **FIELD_WORDS[field]}
                raise RefusedError(RosterReason.ROSTER_TWO_COLUMNS, None, **facts)
        places[field] = first
    if "name" in places:
        whole, family = places["name"], places.get("family_name")
        # Beside "Surname", a plain "Name" is the first name.
        if "given_name" not in places and any(row.at(family) not in row.at(whole) for row in rows):
            places["given_name"] = places.pop("name")
        elif min(candidates["name"])[0] and {"given_name", "family_name"} <= places.keys():
            del places["name"]
        else:
            places.pop("given_name", None)
            places.pop("family_name", None)
    return Columns(header, places, canvas, keys.index("sisloginid") if "sisloginid" in keys else None)


def columns_by_content(rows: list[Row]) -> Columns | None:
    """Recognise the columns of rows without a header, if each holds plainly one field and no two hold the same."""
    places: dict[Field, int] = {}
    for index in range(max(len(row.cells) for row in rows)):
        cells = [row.at(index) for row in rows]
        if not any(cells) or cells == [str(number + 1) for number in range(len(rows))]:
            continue
        kinds = {_kind_of(cell) for cell in cells if cell}
        # A first row with gaps may be a title, or a header in another language.
        if len(kinds) > 1 or (field := kinds.pop()) is None or field in places or not cells[0]:
            return None
        places[field] = index
    return Columns(None, places) if "name" in places and len(places) > 1 else None


def _kind_of(cell: str) -> Field | None:
    if "@" in cell:
        return "email" if EMAIL.fullmatch(cell[:300]) else None
    if not any(map(str.isdigit, cell)):
        return "name"
    return "student_id" if re.fullmatch(r"[A-Za-z\d-]{4,}", cell) else None
