"""Reads the people in a roster's rows."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from backend.features.rosters.reading import cells
from backend.features.rosters.reading.cells import Field, Row
from backend.features.rosters.reading.columns import (
    Columns,
    columns_by_content,
    columns_under,
    fields_named,
    find_header,
)
from backend.features.rosters.reading.sheets import read_sheets
from backend.features.rosters.reading.workbook_decoder import column_letters
from backend.features.rosters.reasons import RosterReason
from backend.infra.errors import RefusedError
from backend.infra.text import one_line, printable

MAX_PEOPLE = 2_000
_SUMMARY = re.compile(
    r"((grand |sub|class |overall )?(totals?|averages?)( \w+)?|count|sum|mean|median|number of \w+|points possible"
    r"|[合总共小]计|(总|学生)?人数|平均[分值]?|最[高低]分|共(?= ?\d)|\d+ (students|people|rows|records))"
    r"( ?[:：(（\d].*)?",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"^[#*(（=_/`-]|[:：。]|\d[-/.年]\d+[-/.月]|[\d一二三四五六七八九十)）]班|^第.+[页组]|名单|以下空白|签[名字]"
    r"|^(generated|exported|printed|created|updated|downloaded|confidential|end of|notes?)\b"
    r"|^(page|class|section|group) \w{1,3}\b|^(\S+ ){3,}\S{4,}[.!]$",
    re.IGNORECASE,
)
_CANVAS_TEST_STUDENT = {"test student", "测试学生", "学生测试"}


@dataclass(frozen=True, slots=True)
class Person:
    row: int = field(compare=False)
    name: str | None
    student_id: str | None
    email: str | None


@dataclass(slots=True)
class Roster:
    sheet: str
    people: list[Person] = field(default_factory=list)
    columns: dict[Field, str] = field(default_factory=dict)
    """The heading of each column that was used, or without a header its letter."""
    skipped: list[Row] = field(default_factory=list)
    """The rows that are neither a header nor a person, such as titles and totals."""


def read_roster(upload: bytes, sheet: str | None = None) -> Roster:
    """Read a file's people, from the named sheet or the only one that lists any. It blocks, so call it on a thread."""
    sheets = {name: rows for name, rows in read_sheets(upload).items() if rows}
    if sheet and any(sheets):
        named = {name: rows for name, rows in sheets.items() if one_line(name).casefold() == one_line(sheet).casefold()}
        if not named:
            raise RefusedError(RosterReason.ROSTER_NO_SUCH_SHEET, "sheet", sheets=_listed(list(sheets)))
        sheets = named
    with_header = {name: rows for name, rows in sheets.items() if (top := find_header(rows)) and top is not rows[-1]}
    found: list[Roster] = []
    for name, rows in (with_header or sheets).items():
        try:
            roster = _read_sheet(name, rows)
        except RefusedError:
            if len(with_header) > 1:
                raise RefusedError(
                    RosterReason.ROSTER_SEVERAL_SHEETS, "sheet", sheets=_listed([*with_header])
                ) from None
            raise
        if roster.people and not (found and roster.people == found[0].people):
            found.append(roster)
    if len(found) > 1:
        raise RefusedError(RosterReason.ROSTER_SEVERAL_SHEETS, "sheet", sheets=_listed([each.sheet for each in found]))
    if not found:
        raise RefusedError(RosterReason.ROSTER_EMPTY)
    return found[0]


def _listed(sheets: list[str]) -> str:
    return ", ".join(f"“{printable(name)}”" for name in sheets[:20])


def _read_sheet(name: str, rows: list[Row]) -> Roster:
    roster = Roster(name)
    if header := find_header(rows):
        first = rows.index(header)
        roster.skipped = rows[:first]
        # A list that was made for printing has a header on each page, or for each class.
        again = (n for n in range(first + 1, len(rows)) if _is_header_again(rows[n], header))
        for start, end in pairwise([first, *again, len(rows)]):
            _add_people(roster, columns_under(rows[start], rows[start + 1 : end]), rows[start + 1 : end])
    elif columns := columns_by_content(rows):
        _add_people(roster, columns, rows)
    else:
        raise RefusedError(RosterReason.ROSTER_NO_HEADER, row=rows[0].number, text=summary_of(rows[0]))
    _refuse_possible_footer(roster.people, rows)
    refuse_duplicates(roster.people)
    return roster


def summary_of(row: Row) -> str:
    return printable(" | ".join(filter(None, row.cells))[:60])


def _is_header_again(row: Row, header: Row) -> bool:
    if row.cells == header.cells:
        return True
    # Only a row without a value is looked at closely, as that takes time, and a person can be called "First Last".
    return not any(cell.isdigit() or "@" in cell for cell in row.cells) and len(fields_named(row)) > 1


def _add_people(roster: Roster, columns: Columns, rows: list[Row]) -> None:
    for kind, index in columns.places.items():
        roster.columns.setdefault(kind, columns.header.cells[index] if columns.header else column_letters(index))
    for row in rows:
        if not (person := _person_in(row, columns)):
            roster.skipped.append(row)
        elif len(roster.people) < MAX_PEOPLE:
            roster.people.append(person)
        else:
            raise RefusedError(RosterReason.ROSTER_TOO_LONG, limit=MAX_PEOPLE)


def _person_in(row: Row, columns: Columns) -> Person | None:
    places = columns.places
    name, given, family, student_id, email = (row.at(places.get(kind)) for kind in cells.FIELD_WORDS)
    if not (name or given or family or student_id or email) or _is_remark(row, columns):
        return None
    if columns.header and any(row.cells[len(columns.header.cells) :]):
        raise RefusedError(RosterReason.ROSTER_EXTRA_CELLS, row=row.number)
    if places.get("student_id") in row.numeric:
        raise cells.refuse_cell(RosterReason.ROSTER_NUMERIC_ID, row.number, "student_id", student_id)
    name = (cells.given_name_first(name) if columns.canvas else name) or cells.join_name(given, family)
    if columns.canvas and not student_id and name.casefold() in _CANVAS_TEST_STUDENT:
        return None
    if not email and cells.EMAIL.fullmatch(row.at(columns.canvas_login)[:300]):
        email = row.at(columns.canvas_login)
    return read_person(row.number, name, student_id, email)


def read_person(row: int, name: str, student_id: str, email: str) -> Person | None:
    """Check a person's cells. Return None if they hold nothing."""
    details = cells.read_name(name, row), cells.read_student_id(student_id, row), cells.read_email(email, row)
    return Person(row, *details) if any(details) else None


def _is_remark(row: Row, columns: Columns) -> bool:
    """Whether a row is a total, a footer or a subtitle. One with an ID or an address is hardly ever."""
    places = columns.places
    student_id = row.at(places.get("student_id"))
    filled = [cell[:200] for cell in row.cells if cell]
    if cells.EMAIL.fullmatch(row.at(places.get("email"))[:300]):
        return False
    first = filled[0] if not filled[0].isdigit() or len(filled) == 1 else filled[1]
    if first.casefold() in ("total", "totals", "合计", "总计"):
        return True
    if re.fullmatch(r"[A-Za-z\d.+-]{4,}", student_id) and re.search(r"\d", student_id):
        return False
    used = [row.at(index)[:200] for index in places.values() if row.at(index)]
    if any(map(_SUMMARY.fullmatch, [first, *used])):
        return True
    return first.endswith((":", "：")) or all(_REMARK.search(cell) and cell != "#N/A" for cell in used)


def _refuse_possible_footer(people: list[Person], rows: list[Row]) -> None:
    """Refuse a name that stands alone and apart, under an unbroken list in which everyone has more."""
    bare = [person for person in people if not (person.student_id or person.email)]
    above = people[: len(people) - len(bare)]
    if bare and above and above[-1].row < bare[0].row and above[-1].row - above[0].row == len(above) - 1:
        filled = {row.number: sum(map(bool, row.cells)) for row in rows}
        if filled[bare[0].row] == 1 and bare[0].row > above[-1].row + 1:
            raise RefusedError(RosterReason.ROSTER_PERSON_OR_NOTE, row=bare[0].row, text=bare[0].name)


def refuse_duplicates(people: list[Person]) -> None:
    seen: dict[tuple[str, str | None], Person] = {}
    for person in people:
        kind: Field = "student_id" if person.student_id else "email"
        if text := person.student_id or person.email:
            # Children may share a parent's address.
            key = text.casefold(), None if person.student_id else person.name
            if (first := seen.setdefault(key, person)) is not person:
                raise cells.refuse_cell(RosterReason.ROSTER_DUPLICATE, person.row, kind, text, first=first.row)
