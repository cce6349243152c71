"""Personal tokens in Settings, and a browser beside its user's remote bot."""

import shlex

from playwright.sync_api import expect

from tests.support.players import Player
from tests.support.terminal import Terminal


def test_a_token_is_shown_once_as_a_command_and_revoked(visit, server, tmp_path):
    kob, visitor = Terminal(server, tmp_path), visit(server).open_as_new_user("/settings")
    visitor.field("What it is for").fill("<b>实验室</b>")
    visitor.button("Make a token").click()
    visitor.sees("Never used")
    assert visitor.name in kob(*shlex.split(visitor.page.locator("code").inner_text())[1:])
    visitor.page.reload()
    visitor.sees("Last used")
    expect(visitor.page.locator("code")).to_have_count(0)
    visitor.button("Revoke <b>实验室</b>").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Revoke").click()
    expect(visitor.page.get_by_text("Last used")).to_have_count(0)
    assert "does not accept the token" in kob("bots", code=1)


def test_its_user_watches_a_remote_bot_from_any_page_without_throwing_it_out(visit, server, tmp_path):
    kob, person, visitor = Terminal(server, tmp_path), Player(server), visit(server)
    visitor.log_in_as(kob.player)
    code = kob.player.call("POST", "/rooms", json={"game": "gomoku"}).json()["code"]
    page, marks = visitor.page, visitor.page.get_by_text("Remote bot")
    page.goto(f"/rooms/{code}")
    expect(visitor.button("I am ready")).to_be_enabled()
    with kob.playing("house:easy", "--room", code) as playing, person.connect() as client:
        expect(marks).to_be_visible()
        person.call("PUT", f"/rooms/{code}/seats/1", json={}).raise_for_status()
        person.call("PUT", f"/rooms/{code}/ready", json={"ready": True}).raise_for_status()
        match = client.expect("match")["match"]
        expect(page.get_by_role("heading", name=f"Match {match}")).to_be_visible()
        page.reload()
        expect(page.get_by_role("heading", name=f"Match {match}")).to_be_visible()
        page.goto("/")
        visitor.sees("Your remote bot has your seat")
        visitor.link("Watch live").click()
        visitor.is_at(f"/watch/{match}")
        expect(marks).to_be_visible()
        client.send("resign", match=match)
        assert "Won after step" in playing.ends()
    for path in f"/replay/{match}", f"/users/{kob.player.id}?game=gomoku":
        page.goto(path)
        expect(marks).to_be_visible()

    with kob.playing("house:easy", "--game", "gomoku") as playing:
        playing.says("Waiting in the gomoku queue.")
        page.goto("/")
        visitor.button("Play here").click()
        assert "has taken your seat" in playing.ends(1)
