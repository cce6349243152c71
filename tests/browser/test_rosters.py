"""Importing a roster, and handing out its sign-in links."""

import csv
import re

from playwright.sync_api import expect

from tests.support.groups import join, make_group
from tests.support.players import Player
from tests.support.rosters import try_link
from tests.support.staff import with_role

ROSTER = "学生名单\n学号,姓名\n001,张三\n002,=Formula Test\n" + "".join(f"1{n:02},Test {n}\n" for n in range(22))


def test_a_teacher_imports_prints_and_resets(server, visit):
    account, joiner = with_role(server, "teacher"), Player(server)
    group = make_group(account)
    account.call("PATCH", f"/groups/{group['id']}", json={"asks_for_details": True}).raise_for_status()
    join(joiner, group, real_name="Test 0", student_id="100")
    teacher = visit(server).log_in_as(account)
    teacher.allow_errors("422")
    page = teacher.page
    page.goto(f"/groups/{group['id']}/members")

    teacher.button("Paste a list").click()
    page.get_by_label("Copy the rows").fill("Name\tID\nAnn Test\t2.02E+11")
    teacher.button("Preview").click()
    teacher.sees("Row 2: the student ID “2.02E+11” was rounded")
    with page.expect_file_chooser() as chooser:
        teacher.button("Import a file").click()
    chooser.value.set_files({"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("gbk")})
    teacher.sees("New 23")
    expect(teacher.button("Import")).to_be_disabled()
    teacher.button("Accept all with one match").click()
    teacher.button("Import").click()
    teacher.sees("New accounts: 23. Updated: 1.")

    teacher.link("Sign-in sheet").click()
    teacher.button("Make links for those without one (23)").click()
    expect(page.get_by_role("img", name="QR code of the sign-in link")).to_have_count(23)
    page.emulate_media(media="print")
    expect(page.locator("a:visible, button:visible")).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) in (2, 3)  # 10 or 12 a page, by the font.
    page.emulate_media(media="screen")
    with page.expect_download() as download:
        teacher.button("Download CSV for mail merge").click()
    first, second, *_ = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (first["Name"], first["Student ID"], second["Name"]) == ("张三", "001", "'=Formula Test")
    assert try_link(server, {"token": first["Link"].partition("/sign-in#")[2]}).is_success

    teacher.link("Back to the group").click()
    page.get_by_text("2 of 24 have signed in").click()
    teacher.button("Reset 张三").click()
    page.get_by_role("dialog").get_by_role("button", name="Reset").click()
    link = page.get_by_role("dialog").locator("code").inner_text()
    assert try_link(server, {"token": link.partition("#")[2]}).is_success
