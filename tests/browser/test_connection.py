"""Reloads, dropped connections and second tabs during play."""

import time

from playwright.sync_api import expect

from tests.browser.snake import ARROWS, safe_route, start_practice, steer
from tests.support.server import wait_for

# To Playwright every tab is in sight.
SET_VISIBILITY = """(value) => {
  Object.defineProperty(document, "visibilityState", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_reload_returns_to_the_same_seat_move_and_clock(visit, long_countdown_server):
    player = visit(long_countdown_server).open_as_new_user()
    before = start_practice(player)
    player.sees("Get ready")
    for move in (0, 1, 1):
        player.page.keyboard.press(ARROWS[move])
    player.wait_for("act", 2, among=player.sent)
    player.wait_for("pong", len(player.messages("pong")) + 1)
    assert player.actions() == [(1, 0), (1, 1)]

    player.page.reload()
    player.sees("Get ready")
    after = player.wait_for("match", 2)
    assert after | {"turn": None} == before | {"turn": None, "pending": 1}
    assert after["turn"]["remaining_ms"] < before["turn"]["remaining_ms"]
    expect(player.page.locator(".participant").nth(before["seat"])).to_contain_text(f"{player.name}You")


def test_play_goes_on_after_a_dropped_connection(visit, server):
    player = visit(server).open_as_new_user()
    before = start_practice(player)
    first, second = safe_route(before, 2)
    steer(player, 1, first)
    player.wait_for("frame")
    player.drop_connection()
    after = player.wait_for("match", 2)
    assert (after["match"], after["seat"], after["step"]) == (before["match"], before["seat"], 1)
    steer(player, 2, second)
    assert player.wait_for("frame", 2)["view"]["headings"][before["seat"]] == second


def test_the_queue_is_joined_again_after_a_dropped_connection(visit, long_countdown_server):
    player = visit(long_countdown_server).open_as_new_user()
    player.button("Find an opponent").click()
    player.wait_for("queued")
    player.drop_connection()
    player.wait_for("queued", 2)
    player.button("Leave the queue").click()
    player.wait_for("unqueued")
    expect(player.button("Find an opponent")).to_be_enabled()


def test_a_reload_returns_to_the_queue_but_a_much_later_one_does_not(visit, long_countdown_server):
    player = visit(long_countdown_server).open_as_new_user("/games/gomoku")
    player.button("Find an opponent").click()
    first = player.wait_for("queued")
    player.page.reload()
    player.sees("Looking for an opponent")
    assert player.wait_for("queued", 2) == first
    player.link("Ladder").click()
    player.is_at("/ladder")
    player.page.reload()
    assert player.wait_for("queued", 3) == first

    player.page.go_back()
    player.sees("Looking for an opponent")
    player.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 60_000; }")
    player.page.reload()
    expect(player.button("Find an opponent")).to_be_enabled()


def test_only_the_play_page_takes_the_seat_from_another_tab(visit, long_countdown_server):
    player = visit(long_countdown_server).open_as_new_user()
    start_practice(player)
    second = player.new_tab()
    second.goto("/ladder")
    expect(second.get_by_role("table")).to_be_visible()
    assert second.evaluate("window.latestSocket") is None

    second.get_by_role("link", name="Play", exact=True).click()
    player.button("Play here").click()
    player.sees("Get ready")
    expect(second.get_by_text("You are playing somewhere else")).to_be_visible()

    second.get_by_role("link", name="Ladder").click()
    expect(second.get_by_role("table")).to_be_visible()
    second.evaluate(SET_VISIBILITY, "hidden")
    second.get_by_role("link", name="Play", exact=True).click()
    expect(second.get_by_role("button", name="Play here")).to_be_visible()
    assert second.evaluate("latestSocket.readyState === WebSocket.CLOSED")
    second.evaluate(SET_VISIBILITY, "visible")
    player.sees("You are playing somewhere else")


def test_a_match_that_ended_meanwhile_shows_its_result(visit, server):
    player = visit(server).open_as_new_user()
    match = start_practice(player)["match"]
    player.sees("Your move")
    player.page.goto("/ladder")
    wait_for(lambda: server.http.get(f"/api/v1/matches/{match}").json()["status"] == "finished")
    player.link("Play").click()
    player.sees(f"{player.name} did not move in time.")


def test_a_void_match_is_shown_as_the_servers_failure(visit, long_countdown_server):
    player = visit(long_countdown_server).open_as_new_user()
    player.allow_errors("WebSocket connection to")
    start_practice(player)
    long_countdown_server.stop()
    player.sees("Reconnecting")
    long_countdown_server.start()
    player.sees("Match voided")
    player.sees("No points changed.")


def test_a_game_that_loads_slowly_or_only_in_part_says_so(visit, server):
    player = visit(server)
    page, held = player.page, []
    page.clock.install()
    player.open_as_new_user()
    expect(player.button("Create a room")).to_be_enabled()
    page.clock.pause_at(time.time() + 3)
    page.route("**/assets/royale-*.js", lambda route: held.append(route))
    page.route("**/assets/CustomLobby-*.js", lambda route: route.abort())
    player.allow_errors("ERR_FAILED", "dynamically imported module")

    player.link("Arena Royale").click()
    expect(page.locator(".loading")).to_be_attached()
    offer = player.link("Watch the matches on this device")
    assert offer.count() == 0
    page.clock.resume()
    expect(offer).to_be_visible()
    for route in held:
        route.fallback()
    player.sees("A part of this page could not be loaded.")

    page.unroute_all()
    player.button("Try again").click()
    expect(player.button("Play now")).to_be_visible()
