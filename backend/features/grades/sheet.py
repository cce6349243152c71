"""Lays out the grade sheet: a row for each student, also for those who did not submit."""

import math
from collections.abc import Sequence
from datetime import datetime, tzinfo

from backend.features.tournaments.schemas import Baseline, Participant, Submission
from backend.features.tournaments.state import State
from tournament.columns import Language, ResultColumns, in_language
from tournament.sheets import Cell, Sheet
from tournament.standings import Standing, Tally, standings

_PERSON = (("Name", "姓名"), ("Student ID", "学号"), ("User name", "用户名"), ("Status", "状态"))
_SUBMISSION = (
    ("Submitted ({zone})", "提交时间（{zone}）"),
    ("Minutes late", "迟交（分钟）"),
    ("Extension until ({zone})", "延期至（{zone}）"),
    ("Language", "语言"),
    ("SHA-256", "SHA-256"),
    ("Reason for disqualification", "取消资格的原因"),
)


def grade_sheet(
    state: State,
    people: Sequence[Participant],
    baselines: Sequence[Baseline],
    *,
    finished: bool,
    language: Language,
    zone: tzinfo,
) -> Sheet:
    columns = ResultColumns(state.model.format, _distinct_titles(baselines))
    # By user, since a replacement that came after the start leaves the rank with the earlier submission.
    table = {state.entries[row.entrant].user_id: row for row in standings(state.model)}
    headers = [
        *(in_language(each, language) for each in _PERSON),
        *columns.headers(language),
        *(in_language(each, language).format(zone=zone) for each in _SUBMISSION),
    ]
    rows = []
    for person in people:
        entry, standing = person.entry, table.get(person.user.id)
        status = in_language(_status(entry, standing, bool(table), finished), language)
        results = columns.cells(standing, _against_baselines(entry))
        rows.append(
            [person.real_name, person.student_id, person.user.username, status, *results, *_submission(person, zone)]
        )
    return Sheet(headers, rows)


def _distinct_titles(baselines: Sequence[Baseline]) -> dict[int, str]:
    titles = [each.title for each in baselines]
    return {
        each.id: each.title if titles.count(each.title) == 1 else f"{each.title} ({number})"
        for number, each in enumerate(baselines, 1)
    }


def _status(entry: Submission | None, standing: Standing | None, started: bool, finished: bool) -> tuple[str, str]:
    if entry is None:
        return "Not submitted", "未提交"
    if entry.disqualified_for is not None:
        return "Disqualified", "已取消资格"
    if entry.ranked:
        return ("Ranked", "已排名") if finished else ("Still playing", "比赛进行中")
    if standing:
        return "Ranked by an earlier submission", "排名依据较早的提交"
    if entry.check.status == "failed":
        return "Failed its check", "未通过检查"
    return ("Submitted, not ranked", "已提交，不参与排名") if started else ("Submitted", "已提交")


def _against_baselines(entry: Submission | None) -> dict[int, Tally]:
    if entry is None or entry.disqualified_for is not None:
        return {}
    return {
        each.baseline_id: Tally(each.wins, each.draws, each.losses, each.faults) for each in entry.against_baselines
    }


def _submission(person: Participant, zone: tzinfo) -> list[Cell]:
    entry, extension = person.entry, _in_zone(person.extension, zone)
    if entry is None:
        return [None, None, extension, None, None, None]
    submitted, minutes_late = _in_zone(entry.submitted_at, zone), math.ceil(entry.late_seconds / 60)
    return [submitted, minutes_late, extension, entry.language, entry.sha256, entry.disqualified_for]


def _in_zone(moment: datetime | None, zone: tzinfo) -> datetime | None:
    return moment.astimezone(zone).replace(microsecond=0) if moment else None
