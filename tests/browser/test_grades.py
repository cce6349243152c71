"""The grades of a tournament, as its staff see and download them."""

import zipfile

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.groups import new_member, set_details
from tests.support.tournaments import Contest, lasting

pytestmark = pytest.mark.slow


def test_a_teacher_downloads_grades_in_their_language_and_time_zone(server, visit):
    contest = Contest.in_new_group(server)
    students = [contest.add_entrant(lasting(6)), contest.add_entrant(lasting(1)), new_member(server, contest.group)]
    for number, (student, name) in enumerate(zip(students, ("张三", "<b>Jo</b>", "李四"), strict=True)):
        set_details(contest.staff, contest.group, student, real_name=name, student_id=f"00{number}")
    contest.play()
    teacher = visit(server, locale="zh-CN", timezone_id="Asia/Shanghai").log_in_as(contest.staff)
    teacher.page.goto(f"{contest.path}/grades")
    rows = teacher.page.get_by_role("region", name="成绩").get_by_role("row")
    expect(rows).to_contain_text(["提交时间（Asia/Shanghai）", "张三", "<b>Jo</b>", "未提交"])

    def download(button):
        with teacher.page.expect_download() as started:
            teacher.button(button).click()
        return started.value.path()

    with download("Excel（.xlsx）").open("rb") as file:
        sheet = list(openpyxl.load_workbook(file).active.values)
    assert [(row[1], row[4]) for row in sheet] == [("学号", "名次"), ("000", 1), ("001", 2), ("002", None)]
    assert download("CSV").read_bytes().startswith("\ufeff姓名,学号".encode())
    assert zipfile.ZipFile(download("全部提交（.zip）")).namelist()[0] == f"000_张三_{students[0].name}/bot.py"
