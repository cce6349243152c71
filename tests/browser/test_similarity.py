"""The similarity report in a browser: on the site, and as the file that `kob similarity` writes."""

from random import Random

from playwright.sync_api import expect
from typer.testing import CliRunner

from benchmarks.copied_bots.bots import independent_bots
from benchmarks.copied_bots.disguises import comment, rename, reorder
from kob.cli import app
from kob.starter.project import write_files
from tests.browser.visitor import PHONE
from tests.support.groups import set_details
from tests.support.tournaments import Contest

ORIGINAL = independent_bots()["python-alpha_beta"]
COPY = "# <b>mine</b>\n" + comment(reorder(rename(ORIGINAL, Random(1)), Random(2)), Random(3)).text


def test_staff_step_through_a_pair_on_a_phone(server, visit):
    contest = Contest.in_new_group(server)
    contest.add_entrant(ORIGINAL.text)
    set_details(contest.staff, contest.group, contest.add_entrant(COPY), real_name="张三", student_id="007")
    staff = visit(server, **PHONE).log_in_as(contest.staff)
    page = staff.page
    page.goto(f"{contest.path}/similarity")
    staff.sees("not a verdict")
    staff.field("Find a name or student id").fill(" 007")
    page.get_by_role("link", name="张三").click()
    staff.sees("Passage 1 of")

    page.reload()
    staff.sees("# <b>mine</b>")
    staff.button("Next passage").click()
    staff.sees("Passage 2 of")
    for pane in page.locator(".pane").all():
        pane.scroll_into_view_if_needed()
        expect(pane.locator(".chosen").first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    staff.link("All pairs").click()
    expect(page.get_by_role("link", name="张三")).to_be_visible()


def test_a_click_in_the_written_report_marks_both_sides(browser, tmp_path):
    write_files(tmp_path / "class", {"ann.py": ORIGINAL.text.encode(), "bob.py": COPY.encode()})
    assert CliRunner().invoke(app, ["similarity", str(tmp_path / "class"), "--out", str(tmp_path)]).exit_code == 0
    with browser.new_page(viewport={"width": 1200, "height": 900}) as page:
        page.goto((tmp_path / "similarity.html").as_uri())
        expect(page.get_by_text("# <b>mine</b>")).to_be_visible()
        page.get_by_text("def minimax").click()
        for pane in page.locator(".code").all():
            expect(pane.locator(".chosen").first).to_be_in_viewport()
