"""The projector view, driven as by a clicker."""

import re

from playwright.sync_api import expect

from tests.browser.test_every_page import page_problems
from tests.support.groups import set_details
from tests.support.tournaments import Contest, lasting, table


def contest_of(server, count, **settings):
    """Return a tournament that has not started, and its entrants, the strongest first."""
    contest = Contest.in_new_group(server, **settings)
    return contest, [contest.add_entrant(lasting(steps)) for steps in range(count + 1, 1, -1)]


def open_show(visit, contest, player, **options):
    presenter = visit(contest.staff.server, reduced_motion="reduce", **options).log_in_as(player)
    presenter.page.goto(f"{contest.path}/projector")
    expect(presenter.page.get_by_role("heading", name="Cup")).to_be_visible()
    return presenter


def press(presenter, *keys):
    for key in keys:
        presenter.page.keyboard.press(key)


def test_a_knockout_is_played_to_the_podium_and_then_revealed(visit, server):
    contest, (best, second, third) = contest_of(server, 3, format="knockout", results_hidden=True)
    set_details(contest.staff, contest.group, best, real_name="Real Name", student_id="0071234")
    presenter = open_show(visit, contest, contest.staff)
    page, screen = presenter.page, presenter.page.locator(".projector")
    presenter.sees("Play has not begun yet")
    expect(page.locator("#app")).to_be_hidden()
    contest.play()
    presenter.sees("to begin")

    press(presenter, "PageDown")
    expect(page.locator(".box").last.locator(".side").last).to_have_text("?")
    assert page_problems(page) == []
    press(presenter, "r", "Space", "ArrowRight", "p")
    presenter.sees("Game 1")
    expect(page.locator("canvas")).to_be_visible()
    expect(page.locator(".score")).to_have_text(["0", "0"])
    press(presenter, "p")
    presenter.sees(f"{best.name} won")
    presenter.sees("Game 2")

    press(presenter, "m", "PageUp")
    presenter.is_at(re.compile(r"at=2-0\.2\.end$"))
    page.reload()
    expect(page.locator(".side.won .score")).to_have_text("2")
    press(presenter, "F5")
    expect(page.locator(":fullscreen")).to_have_count(1)
    press(presenter, "f", ".")
    expect(page.locator(".blank")).to_be_visible()
    press(presenter, "PageDown")
    expect(page.locator(".blank")).to_be_hidden()
    presenter.sees("Game 2")
    screen.click()
    expect(page.locator(".side.won")).to_contain_text(f"Champion{best.name}")

    press(presenter, "PageDown", "PageDown")
    expect(page.locator(".winners")).to_have_count(1)
    press(presenter, "PageDown", "PageDown", "PageDown")
    expect(page.locator(".winners .name")).to_have_text([row[0] for row in table(contest.get())])
    assert not re.search("Real Name|0071234", page.content())
    assert page_problems(page) == []
    assert third.get(contest.path)["standings"] == []
    presenter.button("Show the results to entrants").click()
    presenter.sees("Entrants can now see the results.")
    assert len(second.get(contest.path)["standings"]) == 3


def test_standings_are_revealed_from_the_bottom_up(visit, server):
    contest, players = contest_of(server, 4)
    names = [row[0] for row in table(contest.play())]
    presenter = open_show(visit, contest, players[0], locale="zh-CN")
    shown = presenter.page.locator(".projector .name")
    press(presenter, "PageDown")
    presenter.sees("排名")
    expect(shown).to_have_count(0)
    press(presenter, "PageDown")
    expect(shown).to_have_text(names[3:])
    press(presenter, "PageDown")
    for start in 2, 1, 0:
        press(presenter, "PageDown")
        expect(shown).to_have_text(names[start:3])
    avatar = presenter.page.locator(".winners .avatar").first.bounding_box()
    assert avatar["height"] > presenter.page.viewport_size["height"] / 10
    presenter.page.mouse.move(300, 300)
    presenter.link("退出").click()
    presenter.is_at(contest.path)
    expect(presenter.page.locator("#app")).to_be_visible()
