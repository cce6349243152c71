"""The league and duels."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.browser.tour import LEAGUE_SECONDS
from tests.support.players import Player
from tests.support.server import QUICK, Server, wait_for

pytestmark = pytest.mark.timeout(600)
CRASHES = "def move(state):\n    raise ValueError('lost my way')\n"


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("league"), **QUICK) as server:
        need_language(server, "python")
        server.query("DELETE FROM league_entries WHERE house != 'easy'")
        yield server


def test_a_bot_enters_is_benched_with_a_reason_and_leaves(visit, league):
    author = Player(league)
    bot = author.add_bot(CRASHES, title="Lost")
    editor = visit(league).log_in_as(author)
    editor.page.goto(f"/bots/{bot}")
    editor.button("League").click()
    editor.button("Enter the league").click()
    expect(editor.button("Leave the league")).to_be_visible()
    wait_for(lambda: author.get("/league/mine")[0]["benched"], LEAGUE_SECONDS)
    editor.sees("in game after game it crashed")
    (entry,) = author.get("/league/mine")
    expect(editor.page.locator(".stats")).to_contain_text(f"{entry['rating']} ± {entry['uncertainty']}")

    editor.link("League").click()
    expect(editor.page.get_by_role("row").filter(has_text="Lost v1")).to_contain_text("Benched")
    editor.link("Lost v1").click()
    expect(editor.page.locator(".match")).to_have_count(entry["games"])
    editor.link("Bots").click()
    editor.sees("My bots")
    editor.link("See a game that shows why").click()
    editor.sees("ValueError: lost my way")

    editor.link("Edit the bot").click()
    editor.button("League").click()
    editor.button("Leave the league").click()
    editor.button("Leave").click()
    editor.sees("Not in the league")
    assert author.get("/league/mine") == []


def test_a_duel_from_the_league_page_gives_a_score_and_its_losses(visit, league):
    author = Player(league)
    duels = f"/bots/{author.add_bot(CRASHES)}/duels"
    editor = visit(league).log_in_as(author)
    editor.page.goto("/league")
    editor.link("Easy bot").click()
    editor.link("Duel this bot").click()
    editor.field("Seed").fill("7")
    editor.field("Stop once the answer is known (SPRT)").check()
    editor.button("Start the duel").click()
    wait_for(lambda: any(duel["verdict"] for duel in author.get(duels)), LEAGUE_SECONDS)
    editor.sees("SPRT: your bot is not stronger.")
    (duel,) = author.get(duels)
    played = len(duel["score"]["points"])
    editor.sees(f"{played} of 100 games, seed 7")
    expect(editor.page.locator(".duel dd")).to_have_text([f"0 / 0 / {played}", "—"])
    editor.sees(re.compile(r"95% interval: −\d+ or less"))
    editor.link("Lost game 1").click()
    editor.sees("ValueError: lost my way")


def test_a_duel_shows_its_progress_and_stops(visit, league):
    author = Player(league)
    editor = visit(league).log_in_as(author)
    editor.page.goto(f"/bots/{author.add_bot()}")
    editor.button("Duels").click()
    editor.field("Games").fill("1001")
    editor.button("Start the duel").click()
    expect(editor.field("Games")).to_have_js_property("validationMessage", "“Games” must be at most 1,000.")
    editor.field("Games").fill("1000")
    editor.button("Start the duel").click()
    expect(editor.page.get_by_role("progressbar")).not_to_have_js_property("value", 0, timeout=LEAGUE_SECONDS * 1000)
    editor.button("Stop the duel").click()
    editor.sees("Stopped")
    expect(editor.page.locator(".duel .note").first).to_contain_text(re.compile("stronger|weaker"))
    expect(editor.field("Games")).to_have_value("1000")


def test_the_league_turns_pages(visit, own_server):
    newcomer = "INSERT INTO league_entries ({0}, house) SELECT {0}, ? FROM league_entries WHERE house = 'easy'"
    columns = [name for _, name, *_ in own_server.query("PRAGMA table_info(league_entries)")]
    for number in range(20):
        own_server.query(newcomer.format(", ".join(set(columns) - {"id", "house"})), f"extra{number}")
    visitor = visit(own_server)
    visitor.page.goto("/league")
    expect(visitor.page.locator("tbody tr")).to_have_count(20)
    visitor.button("Next").click()
    visitor.link("extra19 bot").click()
    visitor.sees("No games yet")
    expect(visitor.link("Log in to duel this bot")).to_be_visible()
