"""Groups in a browser: a teacher on a laptop, and students on phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import page_problems
from tests.browser.tour import MARKUP
from tests.browser.visitor import LAN_HOST, PHONE
from tests.support.admin import admin
from tests.support.groups import join, make_group, new_member, set_details
from tests.support.players import Player


def test_a_teacher_starts_a_group_and_a_visitor_joins_by_its_link(visit, server):
    teacher = visit(server, LAN_HOST, reduced_motion="reduce").open_as_new_user()
    teacher.link("Groups").click()
    teacher.field("Group name").fill(MARKUP)
    teacher.button("Create group").click()
    teacher.button("Write a notice").click()
    teacher.field("Notice").fill(f"{MARKUP}\nRead https://example.org/hw1.")
    teacher.button("Post").click()
    expect(teacher.link("https://example.org/hw1")).to_be_visible()
    teacher.link("Settings").click()
    teacher.field("Ask members for their real name and student ID").check()
    expect(teacher.button("Replace the code")).to_be_enabled()
    teacher.button("Invite").click()
    expect(teacher.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert page_problems(teacher.page) == []

    student = visit(server, LAN_HOST, **PHONE)
    student.page.goto(teacher.page.locator(".address").inner_text())
    student.sees(MARKUP)
    student.link("Sign up").click()
    student.fill_in_sign_up()
    student.field("Real name").fill("李雷")
    student.field("Student ID").fill("007")
    student.button("Join").click()
    expect(student.page.locator("article")).to_contain_text(MARKUP)
    expect(student.page.locator("b, img[src=x]")).to_have_count(0)
    expect(student.page.locator(".tabs a")).to_have_text(["Overview", "Members", "League"])
    student.link("League").last.click()
    student.sees("Champion")

    expect(teacher.page.get_by_role("dialog")).to_contain_text("2 members")
    teacher.button("Close").click()
    teacher.link("Members").click()
    expect(teacher.page.locator(".members li").last).to_contain_text(re.compile(r"李雷\s*007"))
    assert page_problems(teacher.page) == []


def test_staff_edit_remove_and_let_back_a_member_and_delete_the_group(visit, server):
    owner = Player(server)
    group = make_group(owner, "Robot Club")
    member = new_member(server, group)
    set_details(owner, group, new_member(server, group), student_id="7")
    teacher, student = visit(server).log_in_as(owner), visit(server, **PHONE).log_in_as(member)
    teacher.allow_errors("409")
    student.allow_errors("403")

    teacher.page.goto(f"/groups/{group['id']}/members")
    teacher.button(f"Manage {member.name}").click()
    teacher.field("Student ID").fill("7")
    teacher.button("Save").click()
    teacher.sees("already has that student ID")
    teacher.field("Student ID").fill("AB08")
    teacher.button("Save").click()
    expect(teacher.page.get_by_role("dialog")).to_have_count(0)
    teacher.field("Search members").fill("ab０８")
    expect(teacher.page.locator(".members li")).to_have_count(1)
    teacher.button(f"Manage {member.name}").click()
    teacher.button("Remove").click()
    teacher.press_in_dialog("Remove")
    teacher.sees("Removed members")

    student.page.goto("/groups")
    student.field("Code or link").fill(group["join_code"].lower())
    student.button("Continue").click()
    student.sees("You were removed from this group.")
    teacher.button(f"Let back {member.name}").click()
    expect(teacher.page.get_by_text("Removed members")).to_have_count(0)
    student.button("Continue").click()
    student.button("Join").click()
    student.link("Members").click()
    student.button("Leave the group").click()
    student.press_in_dialog("Leave the group")
    student.sees("You are in no group yet")

    join(member, group)
    teacher.link("Log").click()
    teacher.sees("removed the member")
    teacher.link("Settings").click()
    teacher.button("Delete the group").click()
    expect(teacher.button("Delete for good")).to_be_disabled()
    teacher.field("Type the group’s name to confirm").fill("robot club")
    teacher.button("Delete for good").click()
    teacher.sees("You are in no group yet")
    assert member.get("/groups") == []


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_the_header_fits_every_width_and_leads_staff_to_the_console(visit, server, locale):
    user = Player(server)
    visitor = visit(server, locale=locale)
    page = visitor.page
    page.goto("/ladder")
    for width in (320, 360, 979, 980, 1100, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        expect(page.locator("header nav a").last).to_be_in_viewport(ratio=1)
        links, tools = (page.locator(each).bounding_box() for each in ("header nav", "header .tool:visible >> nth=0"))
        assert links["x"] + links["width"] <= tools["x"] or links["y"] >= tools["y"] + tools["height"], width
    visitor.log_in_as(user)
    for role, count in (("user", 0), ("teacher", 1)):
        admin(server, "role", user.name, role)
        with page.expect_response("**/me/role"):
            page.goto("/groups")
        page.locator("header .toggle").click()
        expect(page.locator("header a[href='/settings']")).to_be_visible()
        expect(page.locator("header a[href='/staff']")).to_have_count(count)
