"""A whole course in the browser, from an empty data folder to the podium: a teacher on a laptop, students on phones."""

import csv
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.browser.visitor import PASSWORD, PHONE
from tests.support.staff import printed_tokens
from tests.support.tournaments import lasting

ZONE = "Asia/Shanghai"
ROSTER = "第一学期名单\n\n姓名,学号\n甲同学,001\n乙同学,002\n丙同学,003\n丁同学,004\n".encode("gbk")
STUDENTS = {"Strong": 6, "Middling": 4, "小蛇": 2}
"""The user names that the first three choose, and how many steps their bots last. The fourth never signs in."""
CHINESE = {
    "Name": "用户名",
    "Password": "密码",
    "Password again": "确认密码",
    "Create the admin's account": "创建管理员账号",
    "Save and log in": "保存并登录",
    "Groups": "小组",
    "Group name": "小组名称",
    "Create group": "创建小组",
    "Members": "成员",
    "Import a file": "导入文件",
    "Import": "导入",
    "Sign-in sheet": "登录条",
    "Download CSV for mail merge": "下载 CSV（用于邮件合并）",
    "Back to the group": "返回小组",
    "Overview": "概览",
    "New tournament": "新建锦标赛",
    "Title": "名称",
    "Deadline": "截止时间",
    "Create tournament": "创建锦标赛",
    "Write a bot": "写一个 Bot",
    "Save and submit…": "保存并去提交…",
    "Submit": "提交",
    "Check passed": "检查通过",
    "Start now": "立即开赛",
    "Knockout of the best": "前几名进行淘汰赛",
    "How many go on": "晋级人数",
    "Standings": "排名",
    "Grades": "成绩单",
    "CSV": "CSV",
    "Bracket": "对阵图",
    "Finished": "已结束",
    "Projector": "大屏幕",
    "Show the results to entrants": "向选手公布成绩",
    "Next stage": "下一阶段",
}


class Person:
    """A visitor who reads the site in one language. Labels are given in English."""

    def __init__(self, visitor, chinese):
        self.page, self.visitor = visitor.page, visitor
        self.say = (lambda label: CHINESE[label]) if chinese else (lambda label: label)

    def press(self, label):
        self.visitor.button(self.say(label)).last.click()

    def follow(self, label):
        self.visitor.link(self.say(label)).last.click()

    def fill(self, label, text):
        self.visitor.field(self.say(label)).fill(text)

    def sees(self, label):
        self.visitor.sees(self.say(label))

    def open_link(self, link, name, button):
        self.page.goto(link)
        self.fill("Name", name)
        self.fill("Password", PASSWORD)
        self.fill("Password again", PASSWORD)
        self.press(button)

    def download_csv(self, label):
        with self.page.expect_download() as download:
            self.press(label)
        return list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))[1:]


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_a_course_runs_from_an_empty_site_to_the_podium(visit, own_server, locale):
    need_language(own_server, "python")

    def arrive(**device):
        visitor = visit(own_server, locale=locale, timezone_id=ZONE, reduced_motion="reduce", **device)
        return Person(visitor, locale == "zh-CN")

    teacher = arrive()
    teacher.open_link(f"/sign-in#{printed_tokens(own_server.log)[0]}", "Lecturer", "Create the admin's account")
    teacher.visitor.is_at("/staff")
    teacher.follow("Groups")
    teacher.fill("Group name", "算法 101")
    teacher.press("Create group")
    teacher.follow("Members")
    teacher.visitor.upload(teacher.say("Import a file"), "名单.csv", ROSTER)
    teacher.press("Import")
    teacher.follow("Sign-in sheet")
    teacher.page.get_by_role("button", name=re.compile("[(（]4[)）]")).click()
    slips = teacher.download_csv("Download CSV for mail merge")
    links = [next(cell for cell in slip if "/sign-in#" in cell) for slip in sorted(slips, key=lambda slip: slip[1])]

    teacher.follow("Back to the group")
    teacher.follow("Overview")
    teacher.follow("New tournament")
    teacher.fill("Title", "Homework 1")
    teacher.fill("Deadline", f"{datetime.now(ZoneInfo(ZONE)) + timedelta(hours=1):%Y-%m-%dT%H:%M}")
    teacher.press("Create tournament")

    students = []
    for link, (name, steps) in zip(links, STUDENTS.items(), strict=False):
        students.append(student := arrive(**PHONE))
        student.open_link(link, name, "Save and log in")
        student.page.get_by_role("link", name="算法 101").click()
        student.page.get_by_role("link", name="Homework 1").click()
        student.follow("Write a bot")
        student.page.locator(".cm-content").press("Control+a")
        student.page.keyboard.insert_text(lasting(steps))
        student.press("Save and submit…")
        student.press("Submit")
        student.sees("Check passed")

    teacher.press("Start now")
    teacher.visitor.press_in_dialog(teacher.say("Start now"))
    expect(teacher.visitor.link(teacher.say("Knockout of the best"))).to_be_visible(timeout=120_000)
    students[0].follow("Standings")
    expect(students[0].page.locator(".standings .name button")).to_have_text(list(STUDENTS))
    assert "甲同学" not in students[1].page.content()
    teacher.follow("Grades")
    grades = teacher.download_csv("CSV")
    assert sorted(row[:2] for row in grades) == sorted(line.split(",") for line in ROSTER.decode("gbk").split()[2:])
    assert [row[2] for row in sorted(grades, key=lambda row: row[1])[:3]] == list(STUDENTS)

    teacher.follow("Knockout of the best")
    teacher.fill("How many go on", "3")
    teacher.press("Create tournament")
    expect(teacher.visitor.link(teacher.say("Bracket"))).to_be_visible(timeout=120_000)
    teacher.sees("Finished")
    teacher.follow("Projector")
    expect(teacher.page.locator(".projector h1")).to_be_visible()
    reveal = teacher.visitor.button(teacher.say("Show the results to entrants"))
    for _ in range(100):
        teacher.page.keyboard.press("PageDown")
        teacher.page.evaluate("new Promise(requestAnimationFrame)")
        if reveal.is_visible():
            break
    expect(teacher.page.locator(".winners .name")).to_have_text(list(STUDENTS))
    reveal.click()
    students[2].page.reload()
    students[2].follow("Next stage")
    expect(students[2].page.locator(".bracket .won .name").last).to_have_text("Strong")
