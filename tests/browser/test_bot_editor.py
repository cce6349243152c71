"""The bot editor's versions, test runs and logs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.browser.snake import WASD, fatal_route, steer
from tests.browser.visitor import CLIPBOARD, PHONE
from tests.support.players import ALWAYS_UP, Player

ALWAYS_LEFT = ALWAYS_UP.replace("up", "left")
PRINTS = "\nplay = move\ndef move(state):\n    print('at step', state['step'])\n"


@pytest.fixture
def author(server):
    need_language(server, "python")
    return Player(server)


@pytest.fixture
def printing_bot(author):
    """Return a function that writes a bot which plays well, prints each step and fails on a given one."""
    template = author.get("/languages/python/template")["source"]
    return lambda fails_on: f"{template}{PRINTS}    return 1 / 0 if state['step'] == {fails_on} else play(state)\n"


def open_editor(visitor, author, bot):
    visitor.log_in_as(author).page.goto(f"/bots/{bot}")
    return visitor


def test_versions_are_viewed_compared_and_restored(visit, server, author):
    editor = open_editor(visit(server), author, bot := author.add_bot(ALWAYS_UP))
    editor.button("Versions").click()
    editor.write_code(ALWAYS_LEFT)
    editor.button("Save").click()
    editor.button("Version 2").click()
    removed, added = editor.page.locator(".cm-deletedChunk"), editor.page.locator(".cm-changedLine")
    expect(removed).to_have_text("return 'up'")
    expect(added).to_have_text("return 'left'")
    editor.button("Close").click()

    editor.write_code("# not saved")
    editor.button("Version 1").click()
    expect(editor.field("Code of version 1")).to_contain_text("return 'up'")
    editor.field("Compare with").select_option("editor")
    expect(removed).to_have_text("# not saved")
    editor.button("Restore this version").click()
    editor.sees("Version 4 plays")
    expect(editor.field("Code")).to_contain_text("return 'up'")
    assert author.get(f"/bots/{bot}/versions/3")["source"] == "# not saved"


def test_a_test_run_saves_first_and_can_be_stepped_through_and_retried(visit, server, author, printing_bot):
    editor = visit(server).log_in_as(author)
    editor.page.goto("/bots/new")
    editor.write_code("oops = = 1")
    editor.button("Test run").click()
    editor.sees("Mend its errors first.")

    editor.field("Opponent").select_option(label="Medium bot")
    editor.write_code(printing_bot(fails_on=3))
    editor.page.keyboard.press("Control+Enter")
    editor.sees("Medium bot won")
    editor.sees("ZeroDivisionError")
    (bot,) = author.get("/bots")
    editor.is_at(f"/bots/{bot['id']}")
    editor.button("Step back").click()
    expect(editor.page.locator(".log pre")).to_contain_text(["at step 2"])

    editor.button("Go to the step that lost").click()
    editor.write_code(ALWAYS_LEFT)
    editor.button("Run current code here").click()
    expect(editor.page.locator(".trial")).to_contain_text('Version 3 on this positionAnswer"left"')


def test_against_myself_the_keys_steer_and_a_run_can_be_stopped_and_replaced(visit, server, author, printing_bot):
    editor = open_editor(visit(server), author, bot := author.add_bot(printing_bot(fails_on=0)))
    editor.field("Opponent").select_option("myself")
    editor.field("Code").press("Control+Enter")
    first = editor.wait_for("match")
    steer(editor, 1, move := fatal_route(first, 2)[0], WASD)
    expect(editor.field("Prints")).to_contain_text("at step 1")
    assert editor.actions() == [(1, move)]
    expect(editor.page.locator(".status")).to_have_text("Version 1 playsSaved")

    editor.button("Test run").click()
    editor.wait_for("match", 2)
    editor.button("Stop").click()
    editor.sees("Stopped")
    editor.is_at(f"/bots/{bot}")
    editor.button("Run").click()
    expect(editor.button("Stop")).to_be_visible()
    editor.link("Play").click()
    assert [editor.wait_for("end", count)["match"]["status"] for count in (1, 2, 3)] == ["stopped"] * 3
    expect(editor.button("Find an opponent")).to_be_enabled()


def test_on_a_phone_two_of_my_bots_meet_and_both_logs_show(visit, server, author, printing_bot):
    author.add_bot(printing_bot(fails_on=2), title="Sparring")
    editor = open_editor(visit(server, **PHONE), author, author.add_bot(printing_bot(fails_on=0), title="Main"))
    editor.field("Opponent").select_option(label="Sparring")
    editor.button("Test run").tap()
    editor.sees("Main v1 won")
    expect(editor.page.locator("canvas")).to_be_in_viewport(ratio=1)
    editor.sees("Log of Main v1")
    editor.sees("Log of Sparring v1")
    expect(editor.page.locator(".reason")).to_be_in_viewport(ratio=1)

    # With a keyboard up, or sideways, the actions and the errors stay in view at the end of the code.
    editor.write_code("def move(state:")
    editor.button("Save").tap()
    error = editor.page.get_by_role("button", name="Line 1")
    for width, height in [(360, 330), (844, 390)]:
        editor.page.set_viewport_size({"width": width, "height": height})
        editor.page.locator(".tabs").first.scroll_into_view_if_needed()
        for part in (editor.button("Save"), editor.button("Test run"), error):
            expect(part).to_be_in_viewport(ratio=1)


def test_a_replay_explains_a_loss_to_its_owner(visit, server, author, printing_bot):
    bot = author.add_bot(printing_bot(fails_on=3))
    with author.connect() as socket:
        socket.send("practice", bot_id=bot, house="medium")
        socket.expect("match")
        match = socket.ending()["id"]
    ((*_, last),) = (log["moves"] for log in author.get(f"/matches/{match}/bot-logs"))
    author.call("PUT", f"/bots/{bot}", json={"title": "bot", "language": "python", "source": ALWAYS_UP})

    owner = visit(server, reduced_motion="reduce", permissions=CLIPBOARD).log_in_as(author)
    owner.page.goto(f"/replay/{match}")
    owner.sees("Log of bot v1")
    owner.page.locator(".log g").nth(1).click()
    owner.sees("at step 2")
    owner.button("Go to the step that lost").click()
    owner.sees("ZeroDivisionError")
    owner.sees(f"of {last['limit_ms']} ms")

    def copied(button):
        owner.button(button).click()
        expect(owner.button(button)).to_have_count(0)
        return owner.page.evaluate("navigator.clipboard.readText()")

    owner.page.get_by_text("Input on step 3").click()
    assert json.loads(copied("Copy as JSON")) == last["input"]
    assert copied("Copy the classic line") == last["input"]["classic"]
    owner.button("Run current code here").click()
    expect(owner.page.locator(".trial")).to_contain_text('Version 2 on this positionAnswer"up"')
