"""The ladder's medals and sorting, and the lobby's notes about rated play."""

from playwright.sync_api import expect

from tests.browser.snake import fatal_route, steer
from tests.support.history import copy_match
from tests.support.players import ALWAYS_UP, Player, play_match


def test_medals_need_a_match_and_the_ladder_sorts_by_rating(visit, own_server):
    winner, loser, idle = (Player(own_server) for _ in range(3))
    play_match(winner, loser)
    visitor = visit(own_server).log_in_as(idle)
    rows = visitor.page.locator("tbody tr")
    visitor.page.goto("/ladder")
    expect(rows).to_contain_text([winner.name, idle.name, loser.name])
    expect(rows.locator(".podium")).to_have_text(["1", "3"])
    standing = winner.get("/ladder/me")
    expect(rows.first).to_contain_text(f"{standing['rating']} ± {standing['uncertainty']}")

    visitor.field("Rating").check()
    visitor.is_at("/ladder?sort=rating")
    visitor.sees("A rating comes with your first rated match.")
    expect(rows.locator(".podium")).to_have_text(["1", "2"])
    visitor.link("Gap Flyer").click()
    visitor.sees("Play once, and the top spot is yours.")


def test_the_lobby_explains_a_deleted_bot_an_unrated_match_and_a_wait(visit, server):
    me, other = Player(server), Player(server)
    copy_match(server, play_match(me, other)["id"], 9)
    play_match(other, me, steps=2)
    bot = me.add_bot(ALWAYS_UP)
    visitor = visit(server).log_in_as(me)
    visitor.page.goto("/")
    visitor.field("Who plays").select_option(str(bot))
    visitor.button("Find an opponent").click()
    visitor.wait_for("queued")
    me.call("DELETE", f"/bots/{bot}")
    visitor.sees("Your bot was deleted, so you were taken out of the queue.")
    expect(visitor.field("Who plays").locator("option")).to_have_count(1)

    visitor.button("Find an opponent").click()
    with other.connect() as socket:
        socket.join()
        socket.expect("match")
        visitor.sees("Unrated: you two have played 10 rated matches in 24 hours")
        socket.act_sensibly()
        steer(visitor, 1, fatal_route(visitor.wait_for("match"), 1)[0])
        visitor.sees("If you keep losing this early")
    visitor.button("Play again").click()
    for _ in range(2):
        expect(visitor.page.locator(".wait [role=timer]")).to_contain_text("0:")
        expect(visitor.button("Find an opponent")).to_be_disabled()
        expect(visitor.page.get_by_role("alert")).to_have_count(0)
        visitor.page.reload()
