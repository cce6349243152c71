import csv
import io
import zipfile
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import openpyxl
import pytest

from backend.features.grades.folders import folder_names
from botproject.submissions import read_submissions
from tests.backend.features.tournaments.conftest import site  # noqa: F401
from tests.support.groups import join, new_member, set_details
from tests.support.players import PASSWORD, Player
from tests.support.tournaments import CRASHING, Contest, in_seconds, lasting, table

pytestmark = pytest.mark.slow
DETAILS = {
    "best": ("张三", "0012345"),
    "crashing": ("=1+1", "110101199003071234"),
    "cheat": ("../Jo Doe", "3"),
    "late": ("Zoë", "4"),
    "absent": ("李四", "5"),
}


@pytest.fixture(scope="module")
def course(site):  # noqa: F811
    contest = Contest.in_new_group(site, baselines=[{"house": "easy"}])
    people = {"best": contest.add_entrant(lasting(2)), "cheat": contest.add_entrant(lasting(3))}
    contest.enter(people["best"], lasting(6))
    people |= {"crashing": contest.add_entrant(CRASHING)}
    for player in people.values():
        contest.settled_entry(player)
    people |= {key: new_member(site, contest.group) for key in ("late", "absent")}
    for key, (name, student_id) in DETAILS.items():
        set_details(contest.staff, contest.group, people[key], real_name=name, student_id=student_id)
    contest.before = contest.get("/grades")
    contest.play()
    contest.do("POST", f"/entries/{people['cheat'].entry_id}/disqualify", reason="@copied")
    contest.do("PUT", f"/extensions/{people['late'].id}", deadline=in_seconds(7200))
    contest.enter(people["late"], lasting(1))
    contest.settled_entry(people["late"])
    contest.finished()
    return contest, people


def download(contest, name, **query):
    return contest.staff.call("GET", f"{contest.path}/{name}", params=query).raise_for_status().content


def test_the_csv_has_every_student_and_agrees_with_the_standings(course):
    contest, people = course
    content = download(contest, "results.csv")
    assert content.startswith(b"\xef\xbb\xbf")
    rows = {row["User name"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}
    best, crashing, cheat, late, absent = (rows.pop(people[key].name) for key in DETAILS)
    assert not rows
    assert [
        (row["User name"], *(int(row[key]) for key in ("Rank", "Wins", "Draws", "Losses"))) for row in (best, crashing)
    ] == table(contest.get())[:2]
    assert (best["Name"], best["Student ID"], best["Status"]) == ("张三", "0012345", "Ranked")
    assert best["SHA-256"] == people["best"].get(f"{contest.path}/entry")["entry"]["sha256"]
    assert (crashing["Name"], crashing["Faults"], crashing["Faults against easy"]) == ("'=1+1", "2", "2")
    assert (cheat["Status"], cheat["Rank"], cheat["Reason for disqualification"]) == ("Disqualified", "", "'@copied")
    assert (late["Status"], late["Rank"], late["Losses against easy"]) == ("Submitted, not ranked", "", "2")
    assert list(filter(None, absent.values())) == ["李四", "5", people["absent"].name, "Not submitted"]


def test_the_xlsx_keeps_ids_as_text_in_the_teachers_language_and_time_zone(course):
    contest, _ = course
    content = download(contest, "results.xlsx", language="zh", time_zone="Asia/Shanghai")
    page = openpyxl.load_workbook(io.BytesIO(content)).active
    headers, *rows = page.values
    assert headers[:2] == ("姓名", "学号")
    assert [row[:2] for row in rows] == list(DETAILS.values())
    assert not [cell for row in page for cell in row if cell.data_type == "f"]
    submitted = rows[0][headers.index("提交时间（Asia/Shanghai）")].replace(tzinfo=UTC)
    assert round((submitted - datetime.now(UTC)) / timedelta(hours=1)) == 8


def test_the_preview_before_the_start_has_no_ranks(course):
    before = course[0].before
    assert (before["finished"], before["submissions"]) == (False, 3)
    assert [row[3:5] for row in before["rows"]][:2] == [["Submitted", ""], ["Failed its check", ""]]


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc", "", "Asia", "\0"])
def test_an_unknown_time_zone_gives_utc_and_says_so(course, zone):
    assert b"Submitted (UTC)" in download(course[0], "results.csv", time_zone=zone)


def test_the_zip_is_read_as_submissions(course, tmp_path):
    contest, people = course
    (path := tmp_path / "all.zip").write_bytes(download(contest, "submissions.zip"))
    bots, refused = read_submissions(path)
    assert not refused
    assert [(name, project.source) for name, project in bots] == [
        (f"0012345_张三_{people['best'].name}", lasting(6)),
        (f"110101199003071234_1-1_{people['crashing'].name}", CRASHING),
        (f"3_Jo-Doe_{people['cheat'].name}", lasting(3)),
        (f"4_Zoë_{people['late'].name}", lasting(1)),
    ]


@pytest.mark.parametrize("name", ["grades", "results.csv", "results.xlsx", "submissions.zip"])
def test_only_staff_may_read(course, name):
    contest, people = course
    server, path = contest.staff.server, f"{contest.path}/{name}"
    replies = server.http.get(f"/api/v1{path}"), Player(server).call("GET", path), people["best"].call("GET", path)
    assert [reply.status_code for reply in replies] == [401, 404, 403]


def test_a_tournament_without_anyone(server):
    contest = Contest.in_new_group(server)
    assert len(list(openpyxl.load_workbook(io.BytesIO(download(contest, "results.xlsx"))).active)) == 1
    assert zipfile.ZipFile(io.BytesIO(download(contest, "submissions.zip"))).namelist() == []


def test_lateness_is_counted_from_the_deadline_beside_the_extension(server):
    contest = Contest.in_new_group(server)
    player = new_member(server, contest.group)
    contest.do("PUT", f"/extensions/{player.id}", deadline=in_seconds(3600))
    contest.pass_deadline()
    contest.enter(player, lasting(1))
    (row,) = rows_of(contest)
    assert row["Minutes late"] == "1"
    assert row["Extension until (UTC)"] > row["Submitted (UTC)"]


def rows_of(contest):
    grades = contest.get("/grades")
    return [dict(zip(grades["headers"], row, strict=True)) for row in grades["rows"]]


def test_those_who_leave_or_are_removed_keep_their_name_and_id_if_they_submitted(site):  # noqa: F811
    contest = Contest.in_new_group(site, games=1)
    group, leaver, removed = contest.group, contest.add_entrant(lasting(2)), contest.add_entrant(lasting(1))
    idle = new_member(site, group)
    for number, player in enumerate((leaver, removed, idle), 1):
        set_details(contest.staff, group, player, real_name=f"学生{number}", student_id=f"0{number}")
    contest.play()
    for player, by in ((leaver, leaver), (removed, contest.staff), (idle, idle)):
        by.call("DELETE", f"/groups/{group['id']}/members/{player.id}").raise_for_status()
    expected = [("学生1", "01", "1"), ("学生2", "02", "2")]
    assert [(row["Name"], row["Student ID"], row["Rank"]) for row in rows_of(contest)] == expected
    assert zipfile.ZipFile(io.BytesIO(download(contest, "submissions.zip"))).namelist()[0].startswith("01_学生1_")
    assert [bot["student_id"] for bot in contest.get("/similarity")["bots"][:2]] == ["01", "02"]

    contest.staff.call("PATCH", f"/groups/{group['id']}", json={"asks_for_details": True}).raise_for_status()
    join(leaver, group, real_name="学生2", student_id="02")
    assert [(row["Name"], row["Student ID"], row["Rank"]) for row in rows_of(contest)] == expected
    removed.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    assert site.query("SELECT user_id FROM group_former_members WHERE group_id = ?", group["id"]) == [(idle.id,)]


def test_a_replacement_after_the_start_does_not_cost_the_rank(server):
    contest = Contest.in_new_group(server, games=1)
    student, _ = contest.add_entrant(lasting(2)), contest.add_entrant(lasting(1))
    contest.play()
    contest.do("PUT", f"/extensions/{student.id}", deadline=in_seconds(7200))
    contest.enter(student, lasting(3))
    late = contest.settled_entry(student)["entry"]
    row = next(row for row in rows_of(contest) if row["User name"] == student.name)
    assert (row["Status"], row["Rank"], row["SHA-256"]) == ("Ranked by an earlier submission", "1", late["sha256"])


def test_folder_names_are_distinct_and_none_is_skipped_or_reserved():
    names = ["jo.doe", "JO-doe", "venv", "readme", "con", "😀", "a_1_assignsubmission_onlinetext", "长" * 100]
    people = [
        SimpleNamespace(
            entry=SimpleNamespace(entry_id=number),
            student_id=None,
            real_name=None,
            user=SimpleNamespace(id=number, username=name),
        )
        for number, name in enumerate(names)
    ]
    expected = ["jo-doe", "JO-doe-1", "venv-2", "readme-3", "con-4", "user", f"{names[6]}-6", "长" * 20]
    assert list(folder_names(people).values()) == expected
