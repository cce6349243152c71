"""Stepping through, sharing and downloading a replay."""

from playwright.sync_api import expect

from tests.browser.snake import fatal_route, start_practice, steer
from tests.browser.visitor import CLIPBOARD


def test_a_replay_is_stepped_downloaded_and_opened_again(visit, server):
    player = visit(server).open_as_new_user()
    route = fatal_route(start_practice(player), 3)
    for step, move in enumerate(route, 1):
        steer(player, step, move)
    steps = player.wait_for("end")["match"]["result"]["steps"]

    watcher = visit(server, reduced_motion="reduce", permissions=CLIPBOARD)
    watcher.allow_errors("status of 422")
    watcher.page.goto(player.link("Watch replay").get_attribute("href"))
    watcher.sees(f"0 / {steps}")
    pictures = set()
    for key, step in [("End", steps), ("ArrowLeft", steps - 1), ("Home", 0)]:
        watcher.page.keyboard.press(key)
        expect(watcher.field("Step")).to_have_value(str(step))
        pictures.add(watcher.board_picture())
    assert len(pictures) == 3
    watcher.field("Step").fill("1")
    watcher.sees(f"1 / {steps}")
    watcher.page.keyboard.press("+")
    expect(watcher.field("Speed")).to_have_value("2")

    watcher.button("Copy link to this step").click()
    watcher.sees("Copied")
    friend = visit(server)
    friend.page.goto(watcher.page.evaluate("navigator.clipboard.readText()"))
    friend.sees(f"1 / {steps}")
    expect(friend.button("Play")).to_be_visible()

    with watcher.page.expect_download() as download:
        watcher.button("Download").click()
    watcher.link("Watch").click()
    watcher.link("Finished").click()
    watcher.upload("Open a record file", "notes.json", b"not a record")
    watcher.sees("That is not a valid record")
    watcher.upload("Open a record file", "kept.json", download.value.path().read_bytes())
    watcher.sees("kept.json")
    watcher.sees(player.name)
    watcher.button("Play").click()
    watcher.sees(f"{steps} / {steps}")
