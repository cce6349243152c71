"""Matches played by hand, with keys and by touch."""

import time

from playwright.sync_api import expect

from tests.browser.snake import ARROWS, WASD, await_turn, fatal_route, safe_route, start_practice, steer
from tests.browser.visitor import PHONE


def test_two_people_play_a_rated_match_and_watch_its_replay(visit, own_server):
    winner, loser = visit(own_server).register(), visit(own_server).register()
    winner.button("Find an opponent").click()
    winner.link("Ladder").click()
    winner.sees("You are in the queue")
    loser.button("Find an opponent").click()

    fatal = fatal_route(loser.wait_for("match"), 5)
    safe = safe_route(winner.wait_for("match"), len(fatal))
    for step, (good, bad) in enumerate(zip(safe, fatal, strict=True), 1):
        steer(winner, step, good)
        steer(loser, step, bad, WASD)

    winner.sees("You won")
    winner.sees("1500 → 1505")
    loser.sees("You lost")
    loser.sees(f"{loser.name} hit a wall.")
    loser.link("Ladder").click()
    rows = [f"1{winner.name}1 / 0 / 015051169 ± 611", f"2{loser.name}0 / 0 / 11497831 ± 611"]
    expect(loser.page.locator("tbody tr")).to_have_text(rows)
    expect(loser.field("Your rank")).to_contain_text("Your rank 2")

    winner.link("Watch replay").click()
    winner.sees(f"{len(fatal)} / {len(fatal)}")
    winner.sees(f"{winner.name} won")
    loser.link("Watch").click()
    loser.link("Mine").click()
    loser.page.get_by_role("link", name="Match 1").click()
    loser.is_at(winner.page.url)


def test_a_house_bot_plays_at_once_unrated_and_again(visit, server):
    player = visit(server).open_as_new_user()
    steer(player, 1, *fatal_route(start_practice(player), 1)[:1])
    player.page.keyboard.down("Enter")
    player.sees("You lost")
    player.sees("An unrated match: no points changed.")
    # A key that has been held since the match does not press the button that now has the focus.
    expect(player.button("Play again")).to_be_focused()
    expect(player.page.locator("[data-guarded]")).to_have_count(0)
    player.page.keyboard.down("Enter")
    expect(player.button("Play again")).to_be_enabled()
    assert len(player.messages("practice", player.sent)) == 1
    player.page.keyboard.up("Enter")
    player.page.keyboard.press("Enter")
    assert {seat["house"] for seat in player.wait_for("match", 2)["players"]} == {"medium", None}
    await_turn(player, 1)


def test_the_reverse_key_is_ignored_and_a_held_key_keeps_going(visit, server):
    player = visit(server).open_as_new_user()
    (move,) = safe_route(start_practice(player), 1)
    steer(player, 1, move)
    steer(player, 2, (move + 2) % 4)
    assert player.actions() == [(1, move)]

    repeat = "code => dispatchEvent(new KeyboardEvent('keydown', { code, repeat: true }))"
    player.page.evaluate(repeat, ARROWS[move])
    player.wait_for("frame", 2)
    assert player.actions() == [(1, move), (2, move)]


def test_a_phone_plays_a_match_by_pad_and_by_swipe(visit, server):
    player = visit(server, **PHONE)
    player.page.clock.install()
    player.open_as_new_user()
    route = *taps, swipe = fatal_route(start_practice(player), 2)
    for step, move in enumerate(taps, 1):
        await_turn(player, step)
        assert player.page.evaluate("document.documentElement.scrollHeight") == 640
        player.button(["Up", "Right", "Down", "Left"][move]).tap()

    await_turn(player, len(route))
    pad = player.page.locator(".pad").bounding_box()
    player.page.clock.pause_at(time.time() + 2)
    right, down = [(0, -60), (60, 0), (0, 60), (-60, 0)][swipe]
    screen = player.context.new_cdp_session(player.page)
    other_thumb, start = {"id": 1, "x": 4, "y": 630}, {"id": 2, "x": 180, "y": 300}
    for kind, points in [
        ("touchStart", [other_thumb]),
        ("touchStart", [other_thumb, start]),
        ("touchEnd", [other_thumb]),
        ("touchMove", [start | {"x": 180 + right, "y": 300 + down}]),
        ("touchEnd", []),
    ]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.sees("You lost")
    assert player.actions() == list(enumerate(route, 1))
    expect(player.button("Play again")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("canvas")).to_be_in_viewport(ratio=1)

    again = player.button("Play again").bounding_box()
    assert again["y"] >= pad["y"] + pad["height"]
    for _ in range(6):  # A thumb that strays there and goes on tapping.
        player.page.touchscreen.tap(again["x"] + 20, again["y"] + 20)
        player.page.clock.run_for(300)
    assert len(player.messages("practice", player.sent)) == 1
    player.page.clock.resume()
    player.button("Play again").tap()
    player.wait_for("match", 2)


def test_a_phone_held_sideways_gives_gomoku_the_whole_screen(visit, server):
    player = visit(server, **PHONE | {"viewport": {"width": 667, "height": 320}}).open_as_new_user("/games/gomoku")
    start_practice(player)
    board, place = player.page.locator(".goban"), player.button("Place stone")
    expect(player.page.locator(".clock")).to_contain_text("Your move")
    for part in (board, place, player.page.get_by_role("timer"), player.button("Resign")):
        expect(part).to_be_in_viewport(ratio=1)
    assert board.bounding_box()["height"] > 290
    board.tap(position={"x": 20, "y": 20})
    place.tap()
    expect(player.page.locator(".clock")).to_contain_text("Your move")
    controls_top = place.bounding_box()["y"]

    player.button("Resign").tap()
    player.press_in_dialog("Resign")
    expect(player.page.get_by_role("heading", name="You lost")).to_be_in_viewport(ratio=1)
    assert [action for _, action in player.actions()] == [[0, 0]]
    last = player.button("Back to lobby").bounding_box()
    assert last["y"] + last["height"] <= controls_top
    expect(player.link("Ladder")).to_have_count(0)
    player.button("Show the site's menu").tap()
    player.link("Ladder").tap()


def test_a_practice_match_can_be_left(visit, server):
    player = visit(server).open_as_new_user()
    start_practice(player)
    player.button("Leave the match").click()
    assert player.wait_for("end")["match"]["status"] == "stopped"
    expect(player.button("Find an opponent")).to_be_enabled()
