"""The app icon's quick match shortcut."""

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.support.players import ALWAYS_UP, PASSWORD, Player


@pytest.fixture
def shortcut(server):
    (entry,) = server.http.get("/manifest.webmanifest").json()["shortcuts"]
    return entry["url"]


def joins(visitor):
    return [message["bot_id"] for message in visitor.sent if message["type"] == "join_queue"]


def test_it_plays_by_hand_after_signing_up_and_only_once(visit, server, shortcut):
    newcomer = visit(server)
    newcomer.page.goto(shortcut)
    newcomer.link("Sign up").click()
    newcomer.fill_in_sign_up()
    newcomer.wait_for("queued")
    with Player(server).connect() as rival:
        rival.join()
        match = newcomer.wait_for("match")
    assert match["rated"]
    assert match["players"][match["seat"]]["bot"] is None
    expect(newcomer.button("Play again")).to_be_visible()

    for leave in (newcomer.page.reload, newcomer.page.go_back):
        leave()
        expect(newcomer.button("Find an opponent")).to_be_enabled()
    assert joins(newcomer) == [None]


def test_it_takes_the_last_bot_for_as_long_as_that_exists(visit, server, shortcut):
    need_language(server, "python")
    author = Player(server)
    bot = author.add_bot(ALWAYS_UP, title="Upward")
    visitor = visit(server).log_in_as(author)
    visitor.page.goto("/")
    visitor.field("Who plays").select_option(label="Upward")
    visitor.page.goto(shortcut)
    visitor.wait_for("queued")
    author.call("DELETE", f"/bots/{bot}").raise_for_status()
    visitor.page.goto(shortcut)
    visitor.wait_for("queued", 2)
    assert joins(visitor) == [bot, None]


def test_it_outlasts_a_login_that_has_ended(visit, server, shortcut):
    player = Player(server)
    visitor = visit(server).log_in_as(player)
    visitor.allow_errors("status of 401")
    player.call("POST", "/auth/logout").raise_for_status()
    visitor.page.goto(shortcut)
    visitor.sees("Your login has ended.")
    visitor.log_in(PASSWORD)
    visitor.sees("Looking for an opponent")
