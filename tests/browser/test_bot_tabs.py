"""The bot editor in two tabs, beside the queue, and at the limits of logs and storage."""

import copy

import pytest
from playwright.sync_api import expect

from backend.features.bots.quota import MAX_CODE_BYTES
from tests.browser.languages import need_language
from tests.support.players import ALWAYS_UP, Player


@pytest.fixture
def author(server):
    need_language(server, "python")
    return Player(server)


def open_tab(visitor, path):
    tab = copy.copy(visitor)
    tab.page = visitor.new_tab()
    tab.page.goto(path)
    return tab


def test_two_tabs_keep_their_drafts_and_settle_a_conflict_side_by_side(visit, server, author):
    path, browser = f"/bots/{author.add_bot(ALWAYS_UP)}", visit(server).log_in_as(author)
    first = open_tab(browser, path)
    first.write_code(ALWAYS_UP + "# first")
    second = open_tab(browser, path)
    second.write_code(ALWAYS_UP + "# second")
    first.page.reload()
    expect(first.field("Code")).to_contain_text("# first")
    first.button("Details").click()
    first.field("Title").fill("Renamed")
    first.button("Save").click()
    first.sees("Version 2 plays")

    second.sees("also changed elsewhere")
    second.button("Test run").click()
    expect(second.field("Saved: version 2")).to_contain_text("# first")
    expect(second.field("In this editor")).to_contain_text("# second")
    second.button("Take the saved one").click()
    expect(second.field("Code")).to_contain_text("# first")
    second.page.get_by_role("button", name="Draft of").click()
    second.button("Open this draft").click()
    second.button("Compare").click()
    assert author.get(path)["version"] == 2
    second.button("Save mine").click()
    expect(first.field("Code")).to_contain_text("# second")
    assert author.get(path).items() >= {"title": "Renamed", "version": 3}.items()

    browser.allow_errors("404")
    second.write_code(ALWAYS_UP + "# rescued")
    first.button("Delete").click()
    first.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    second.sees("Saving keeps this code as a new bot.")
    second.page.goto("/bots")
    second.link("Renamed").click()
    second.button("Save").click()
    second.sees("Version 1 plays")
    (bot,) = author.get("/bots")
    second.is_at(f"/bots/{bot['id']}")
    assert author.get(f"/bots/{bot['id']}")["source"].endswith("# rescued")


@pytest.mark.parametrize("same_tab", [True, False])
def test_a_test_run_asks_before_it_leaves_the_queue(visit, server, author, same_tab):
    author.add_bot(ALWAYS_UP)
    queued = open_tab(visit(server).log_in_as(author), "/")
    queued.button("Find an opponent").click()
    queued.wait_for("queued")
    editor = queued if same_tab else open_tab(queued, "/ladder")
    editor.link("Bots").click()
    editor.link("bot").click()
    editor.button("Test run").click()
    editor.sees("Leave the queue?")
    editor.button("Cancel").click()
    assert author.get("/me/activity")["queued"] == "snake"
    editor.button("Test run").click()
    editor.button("Leave and test").click()
    assert editor.wait_for("match")["origin"] == "test"
    assert author.get("/me/activity")["queued"] is None


def test_a_test_run_leaves_a_match_in_another_tab_alone(visit, server, author):
    editor = open_tab(visit(server).log_in_as(author), f"/bots/{author.add_bot(ALWAYS_UP)}")
    with author.connect() as socket:
        socket.send("practice", game="gomoku", house="easy")
        match_id = socket.expect("match")["match"]
        editor.button("Test run").click()
        editor.sees("Your match is still running.")
        socket.send("stop", match=match_id)
        assert socket.ending()["status"] == "stopped"


def test_the_losing_step_shows_its_prints_after_a_flood(visit, server, author):
    flood = "\nplay = move\ndef move(s):\n    print('# flood\\n' * 5000, 'end of', s['step'])\n"
    source = (
        author.get("/languages/python/template")["source"] + flood + "    return play(s) if s['step'] < 4 else 1 / 0"
    )
    editor = open_tab(visit(server).log_in_as(author), f"/bots/{author.add_bot(source)}")
    editor.field("Opponent").select_option(label="Medium bot")  # The easy one may not last four steps.
    editor.button("Test run").click()
    editor.sees("ZeroDivisionError")
    editor.sees("end of 4")
    editor.sees("bytes are left out at […]")
    (log,) = author.get(f"/matches/{editor.wait_for('end')['match']['id']}/bot-logs")
    assert [len(move["prints"]) // 1024 for move in log["moves"]] == [32, 0, 0, 32]


def test_a_save_past_the_quota_keeps_its_draft_until_space_is_freed(visit, server, author):
    path = f"/bots/{(bot_id := author.add_bot(ALWAYS_UP))}"
    author.call("PUT", path, json={"title": "bot", "language": "python", "source": ALWAYS_UP + "# 2"})
    server.query("UPDATE bot_versions SET size = ? WHERE bot_id = ? AND number = 1", MAX_CODE_BYTES, bot_id)
    editor = open_tab(visit(server).log_in_as(author), path)
    editor.allow_errors("409")
    editor.write_code(ALWAYS_UP + "# 3")
    editor.button("Save").click()
    editor.sees("more than 100 MB")
    editor.link("My bots").click()
    editor.page.get_by_text("Storage").click()
    editor.sees("100 MB of 100 MB")
    editor.button("Delete old versions").click()
    editor.button("Delete").click()
    editor.sees("1 KB of 100 MB")
    editor.link("bot").click()
    editor.button("Save").click()
    editor.sees("Version 3 plays")
    editor.button("Versions").click()
    editor.button("Version 2").click()
    editor.button("Delete this version").click()
    editor.button("Delete").click()
    expect(editor.button("Version 2")).to_have_count(0)
