"""Tournaments in a browser: a teacher on a laptop, and students on phones."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.browser.tour import MARKUP
from tests.browser.visitor import PHONE
from tests.support.groups import make_group, new_member, set_details
from tests.support.players import Player
from tests.support.tournaments import CRASHING, Contest, lasting

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _python(server):
    need_language(server, "python")


def test_a_teacher_sets_a_deadline_in_their_zone_and_a_save_sends_only_what_changed(visit, server):
    staff = Player(server)
    group, starter = make_group(staff), staff.add_bot(lasting(2))
    day = (datetime.now(UTC) + timedelta(days=9)).date()
    teacher = visit(server, timezone_id="Asia/Shanghai").log_in_as(staff)
    teacher.page.goto(f"/groups/{group['id']}")
    teacher.link("New tournament").click()
    teacher.field("Title").fill(MARKUP)
    teacher.field("Deadline").fill(f"{day}T18:30")
    teacher.field("Expected entrants").fill("10")
    teacher.sees("260 games")  # 45 pairings, and 10 entrants against 2 baselines, with 4 games each.
    teacher.page.get_by_text("More settings").click()
    teacher.field("Starter project").select_option(str(starter))
    teacher.field("Medium bot").uncheck()
    teacher.field("Games per pairing").clear()
    teacher.field("Games per pairing").press_sequentially("6 x")
    teacher.button("Create tournament").click()
    expect(teacher.page.locator("h1")).to_have_text(MARKUP)
    teacher.sees("18:30 GMT+8")

    path = re.search(r"/tournaments/\d+", teacher.page.url)[0]
    made = staff.get(path)
    assert datetime.fromisoformat(made["deadline"]) == datetime.fromisoformat(f"{day}T10:30Z")
    assert (made["games"], made["languages"], [each["house"] for each in made["baselines"]]) == (6, None, ["easy"])
    assert made["starter"]

    teacher.link("Settings").click()
    teacher.field("Swiss").check()
    with teacher.page.expect_request(lambda request: request.method == "PATCH") as saved:
        teacher.button("Save changes").click()
    assert saved.value.post_data_json == {"format": "swiss"}
    teacher.is_at(f"{path}/overview")
    teacher.link("Settings").click()
    teacher.button("Delete tournament").click()
    teacher.press_in_dialog("Delete tournament")
    teacher.sees("No tournaments yet")


def test_a_student_starts_from_the_starter_submits_replaces_and_withdraws(visit, server):
    staff = Player(server)
    contest = Contest(staff, make_group(staff), starter_bot_id=staff.add_bot(lasting(6)), baselines=[{"house": "easy"}])
    player = new_member(server, contest.group)
    student = visit(server, **PHONE).log_in_as(player)
    page = student.page
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=2))
    page.goto(contest.path)
    expect(page.get_by_role("timer")).to_contain_text("59 minutes")
    student.button("Start from the starter").click()
    student.button("Save and submit…").click()
    student.sees("staff can read your source code")
    student.button("Submit").click()
    student.sees("Check passed")
    first = contest.settled_entry(player)["entry"]
    student.sees(first["sha256"])

    student.button("Easy bot").click()
    page.get_by_role("link", name="Game 2").click()
    student.sees("Tournament game")
    expect(student.link(player.get(contest.path)["title"])).to_have_attribute("href", contest.path)
    expect(page.locator(".log")).to_have_count(1)
    student.link("Back to the tournament").click()
    student.press_in_dialog("Close")

    student.link("Edit the bot").click()
    student.write_code(CRASHING)
    student.button("Save and submit…").click()
    student.sees("now has a version 2")
    student.button("Replace entry").click()
    student.sees("failed its check, so this one still counts")
    student.sees("no idea")
    student.button("Enter it anyway").click()
    expect(page.locator(".entry")).to_contain_text("Check failed")
    assert contest.settled_entry(player)["entry"]["version"] == 2

    student.button("Withdraw").click()
    student.press_in_dialog("Withdraw")
    expect(student.button("Submit")).to_be_enabled()
    assert contest.get()["entrants"] == 0


def test_staff_extend_start_rule_and_hold_a_hidden_final(visit, server):
    contest = Contest.in_new_group(server)
    best, second, worst = [contest.add_entrant(lasting(steps)) for steps in (6, 4, 2)]
    absent = new_member(server, contest.group)
    set_details(contest.staff, contest.group, absent, real_name="张三", student_id="007")
    teacher = visit(server).log_in_as(contest.staff)
    page = teacher.page
    page.goto(f"{contest.path}/entrants")
    teacher.button("Not submitted (1)").click()
    teacher.button("张三").click()
    teacher.button("Grant extension").click()
    teacher.press_in_dialog("Grant extension")
    teacher.sees("Extension until")
    student = visit(server, **PHONE).log_in_as(absent)
    student.page.goto(contest.path)
    student.sees("Your extended deadline")

    teacher.button("Submitted (3)").click()
    teacher.button(worst.name).click()
    teacher.button("Read the files").click()
    teacher.sees("lasting 2")
    teacher.press_in_dialog("Close")
    teacher.button("Start now").click()
    teacher.press_in_dialog("Start now")
    expect(student.page.locator(".standings .name button")).to_have_text([best.name, second.name, worst.name])
    student.sees("Finished")

    teacher.link("Cross-table").click()
    page.get_by_title(f"{second.name} 0 – 2 {best.name}").click()
    page.get_by_role("link", name=f"Game 1: {best.name} won").click()
    expect(page.locator(".log")).to_have_count(2)
    teacher.link("Back to the tournament").click()
    teacher.button("Play again…").click()
    teacher.field("Reason").fill("The power failed")
    teacher.press_in_dialog("Discard and play again")
    expect(page.get_by_role("dialog")).to_have_count(1)
    teacher.press_in_dialog("Close")
    teacher.link("Submissions").click()
    teacher.button(best.name).click()
    teacher.button("Disqualify").click()
    teacher.field("Reason").fill("Copied")
    teacher.press_in_dialog("Disqualify")
    teacher.sees("Reason for disqualification: Copied")
    teacher.link("Log").click()
    teacher.sees("The power failed")

    teacher.link("Knockout of the best").click()
    teacher.button("Create tournament").click()
    expect(teacher.link("Bracket")).to_be_visible()
    expect(teacher.link("Overview")).to_have_attribute("aria-current", "true")
    teacher.link("Bracket").click()
    expect(page.locator(".bracket .won .name")).to_have_text(second.name)
    student.page.reload()
    student.link("Next stage").click()
    student.sees("hidden until the staff reveal them")
    expect(student.link("Bracket")).to_have_count(0)
    teacher.button("Reveal results").click()
    teacher.press_in_dialog("Reveal results")
    expect(student.page.locator(".bracket .won .name")).to_have_text(second.name)


def test_polling_stops_in_a_hidden_tab_and_at_the_end(visit, server):
    contest = Contest.in_new_group(server)
    page = visit(server).log_in_as(contest.add_entrant(lasting(2))).page
    page.clock.install()
    page.goto(f"{contest.path}/standings")
    expect(page.get_by_text("Check passed")).to_be_visible()
    polls = []
    page.on("request", lambda request: request.url.endswith(contest.path) and polls.append(request))

    def polls_in_a_minute():
        # Any earlier request has been reported by the time that a fetch is answered.
        page.evaluate("fetch('/healthz')")
        polls.clear()
        page.clock.run_for(60_000)
        page.evaluate("fetch('/healthz')")
        return len(polls)

    def set_visibility(state):
        page.evaluate(
            """state => {
              Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
              document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            state,
        )

    assert polls_in_a_minute() > 0
    set_visibility("hidden")
    assert polls_in_a_minute() == 0
    contest.play()
    set_visibility("visible")
    page.clock.resume()
    expect(page.locator(".standings")).to_be_visible()
    assert polls_in_a_minute() == 0
