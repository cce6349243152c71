"""Formation Battle's screens and record files."""

import json
import re
from datetime import datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from games.catalog import GAMES
from games.simulation import simulate
from tests.browser.visitor import PHONE

ZONE = "Asia/Kathmandu"
BANNERS = {"left_won": "The gourd warriors win!", "right_won": "The serpents and scorpions win!"}


def is_on(visitor, screen):
    expect(visitor.page.locator(".heading .badge")).to_have_text(screen)


def hints(visitor):
    return visitor.page.locator(".hints button")


def test_a_battle_is_chosen_fought_saved_played_back_and_replayed(visit, server):
    visitor = visit(server, timezone_id=ZONE).open_as_new_user("/games/formation")
    page = visitor.page
    # Playwright takes a moment to begin catching file dialogs, and a key press does not wait for that.
    page.on("filechooser", lambda _: None)
    expect(hints(visitor)).to_have_text(["Space Start", "L Load"])
    expect(visitor.field("Zigzag")).to_be_checked()
    expect(page.get_by_label("Gourd warriors: 7 alive")).to_be_visible()
    expect(page.get_by_label("Serpents and scorpions: 8 alive")).to_be_visible()
    before = visitor.board_picture()
    visitor.field("Wall").check()
    assert visitor.board_picture() != before
    page.reload()
    expect(visitor.field("Wall")).to_be_checked()
    visitor.field("Two ranks").check()

    expect(visitor.button("Start")).to_be_enabled()
    page.keyboard.press("Space")
    is_on(visitor, "Battle")
    expect(hints(visitor)).to_have_count(0)
    is_on(visitor, "Finished")
    ending = visitor.wait_for("end")["match"]
    banner = BANNERS[ending["result"]["causes"][0]]
    visitor.sees(banner)
    visitor.sees(f"{ending['result']['scores'][0]} still standing")
    expect(hints(visitor)).to_have_text(["R Again", "S Save", "Esc Back"])

    with page.expect_download() as download:
        page.keyboard.press("s")
    name, saved = download.value.suggested_filename, download.value.path()
    assert re.fullmatch(r"\d{4}(-\d\d){5}\.json", name)
    named = datetime.strptime(name, "%Y-%m-%d-%H-%M-%S.json").replace(tzinfo=ZoneInfo(ZONE))
    assert abs(datetime.now(ZoneInfo(ZONE)) - named) < timedelta(minutes=10)
    assert json.loads(saved.read_text())["setup"]["options"] == {"left": "wall", "right": "ranks"}

    page.keyboard.press("r")
    is_on(visitor, "Battle")
    page.locator("header a[href='/']").first.click()
    assert visitor.wait_for("end", 2)["match"]["status"] == "stopped"
    expect(visitor.button("Find an opponent")).to_be_enabled()
    page.go_back()

    is_on(visitor, "Ready")
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("l")
    chooser.value.set_files(saved)
    is_on(visitor, "Playback")
    expect(hints(visitor)).to_have_text(["Esc Stop"])
    page.keyboard.press("Escape")
    expect(page.locator(".heading .badge")).to_have_text("Ready", timeout=3000)
    visitor.upload("Load", name, saved.read_bytes())
    is_on(visitor, "Playback")
    page.wait_for_function("text => document.querySelector('.banner strong')?.textContent === text", arg=banner)
    is_on(visitor, "Ready")

    page.goto(f"/replay/{ending['id']}?step={ending['result']['steps']}")
    expect(page.locator(".banner strong")).to_have_text(banner)
    expect(page.get_by_role("heading", name=banner)).to_be_visible()


def test_a_file_that_is_no_battle_is_refused_with_its_cause(visit, server):
    visitor = visit(server, **PHONE).open_as_new_user("/games/formation")
    visitor.allow_errors("422")
    battle = simulate(GAMES["formation"], 1)
    for content, cause in [
        ("a shopping list", "line 1, column 1 is not JSON"),
        (battle.model_copy(update={"inputs": battle.inputs[:-1]}).model_dump_json(), "stop before the match ends"),
        (files("games.snake").joinpath("showcase.jsonl").read_text(), "not of Formation Battle"),
    ]:
        visitor.upload("Load", "battle.json", content.encode())
        expect(visitor.page.get_by_role("alert")).to_contain_text(cause)
        is_on(visitor, "Ready")
