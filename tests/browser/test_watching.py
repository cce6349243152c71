"""Spectating, the live ladder, broadcasts and notices."""

from playwright.sync_api import expect

from tests.browser.tour import live_match
from tests.support.admin import admin
from tests.support.players import Player, finish, pair, play_match, play_steps


def test_a_visitor_finds_a_live_match_and_watches_it_to_its_replay(visit, own_server):
    winner, loser = Player(own_server), Player(own_server)
    at_home, linked = (visit(own_server, reduced_motion="reduce") for _ in range(2))
    browsing = visit(own_server)
    linked.allow_errors("status of 409")
    at_home.page.goto("/")
    expect(at_home.button("Demo")).to_be_visible()
    browsing.page.goto("/watch")
    browsing.sees("Nobody is playing just now")

    with winner.connect() as first, loser.connect() as second:
        pair(first, second)
        match = first.match["match"]
        # A server that is stopped in mid-match takes it up again only once both players are back.
        own_server.stop()
    for visitor in (at_home, browsing):
        visitor.allow_errors("WebSocket connection to", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
    own_server.environment["KOB_RETURN_MS"] = "600000"
    own_server.start()

    with winner.connect() as first:
        first.expect("match")
        expect(at_home.link("Live")).to_have_attribute("href", f"/watch/{match}")
        browsing.sees("1 online · 1 match running")
        browsing.page.get_by_role("link", name="Watch live").click()
        linked.page.goto(f"/replay/{match}")
        for visitor in (browsing, linked):
            visitor.sees("You are watching live")
            visitor.is_at(f"/watch/{match}")

        with loser.connect() as second:
            second.expect("match")
            for socket in (first, second):
                socket.expect("match")
            play_steps([first, second], 4)
            finish(first, second)

    expect(browsing.page.locator(".clock")).to_contain_text("Step 5")
    browsing.sees(f"{winner.name} won")
    browsing.link("Watch replay").click()
    browsing.sees("5 / 5")
    expect(at_home.button("Demo")).to_be_visible()


def test_a_match_that_its_player_left_has_no_replay(visit, server):
    with live_match(Player(server)) as match:
        pass
    watcher = visit(server)
    watcher.allow_errors("status of 410")
    watcher.page.goto(f"/watch/{match}")
    watcher.sees("The player left this match")
    expect(watcher.link("Watch replay")).to_have_count(0)
    watcher.page.goto(f"/replay/{match}")
    watcher.sees("it has no replay")


def test_the_ladder_follows_results_and_leads_to_profiles(visit, own_server):
    loser, winner = Player(own_server), Player(own_server)
    visitor = visit(own_server)
    visitor.open_and_listen("/ladder")
    rows = visitor.page.locator("tbody tr")
    expect(rows).to_have_text(
        [f"1{loser.name}0 / 0 / 01500–No rating yet", f"1{winner.name}0 / 0 / 01500–No rating yet"]
    )
    play_match(winner, loser)
    expect(rows).to_have_text([f"1{winner.name}1 / 0 / 015051169 ± 611", f"2{loser.name}0 / 0 / 11497831 ± 611"])

    play_match(loser, winner)
    visitor.link(winner.name).click()
    expect(visitor.page.locator(".stats dd")).to_have_text(["1502", "925 ± 552", "1", "1", "0", "1"])
    chart = "Points went from 1500 to 1502 over 2 rated matches. Lowest 1500, highest 1505."
    expect(visitor.page.get_by_role("img", name=chart)).to_be_visible()
    visitor.link(loser.name).first.click()
    visitor.is_at(f"/users/{loser.id}")


def test_a_broadcast_shows_once_and_a_notice_is_marked_unread(visit, own_server):
    player = visit(own_server).open_as_new_user()
    player.wait_for("welcome")
    player.wait_for("activity", among=player.events)
    admin(own_server, "broadcast", "Five minutes left")
    player.wait_for("broadcast")
    player.wait_for("broadcast", among=player.events)
    expect(player.page.get_by_role("alert")).to_have_text(["Five minutes left"])
    player.button("Close").click()
    expect(player.page.get_by_role("alert")).to_have_count(0)

    admin(own_server, "notice", "Tournament", "Friday at noon")
    player.link("New notices").click()
    player.sees("Friday at noon")
    expect(player.link("Notices")).to_be_visible()
