"""Work that waits in line shows its place and can be cancelled."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from games.simulation import simulate
from tests.browser.languages import need_language
from tests.browser.visitor import PHONE
from tests.support.players import ALWAYS_UP, Player
from tests.support.server import QUICK, Server, paused, wait_for
from tests.support.waiting import SLEEPING, hold_a_test_run, open_request, slow_bot

FIRST = "Waiting in line: number 1."


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """A server with room for one test run, one trial and one duel."""
    limits = {"KOB_BOTRUNNER_MAX_PROCESSES": "4", "KOB_BOTRUNNER_MAX_SERIES": "1"}
    with Server(tmp_path_factory.mktemp("waiting"), **QUICK, **limits) as server:
        need_language(server, "python")
        yield server


@contextmanager
def line_of(player, path, bodies):
    """Keep a user's requests open, one of them running and the rest in line."""
    with ExitStack() as requests:
        for body in bodies:
            requests.enter_context(open_request(player, "POST", path, body))
        wait_for(lambda: player.get("/waiting"))
        yield


def aborts(visitor, control, path):
    with visitor.page.expect_event("requestfailed", lambda request: path in request.url):
        control.click()


def open_editor(visitor, author, source=ALWAYS_UP, language="python"):
    bot = author.add_bot(source, language)
    visitor.log_in_as(author).page.goto(f"/bots/{bot}")
    expect(visitor.page.locator("#opponent")).to_be_visible()
    return bot


def sees_note(visitor, text, below=None):
    note = visitor.page.locator(".waiting")
    expect(note).to_contain_text(text)
    expect(note).to_be_in_viewport(ratio=1)
    if below:
        assert 0 < note.bounding_box()["y"] - visitor.button(below).bounding_box()["y"] < 80


def test_a_waiting_test_run_is_cancelled_left_and_finally_played(visit, small):
    author, other, editor = Player(small), Player(small), visit(small, **PHONE)
    bot = open_editor(editor, author)
    with other.connect() as holder:
        match = hold_a_test_run(holder, other)

        editor.button("Test run").tap()
        sees_note(editor, FIRST, below="Test run")
        editor.button("Cancel").tap()
        wait_for(lambda: not author.get("/waiting"))
        editor.button("Run").tap()
        sees_note(editor, FIRST, below="Run")
        editor.link("Play").tap()
        wait_for(lambda: not author.get("/waiting"))

        # Leaving an editor where nothing waits keeps the place in the rated queue.
        editor.button("Find an opponent").tap()
        editor.wait_for("queued")
        editor.page.go_back()
        editor.link("My bots").tap()
        editor.is_at("/bots")
        assert len(editor.messages("leave_queue", editor.sent)) == 2

        editor.page.go_back()
        editor.is_at(f"/bots/{bot}")
        editor.button("Run").tap()
        editor.page.get_by_role("dialog").get_by_role("button").last.tap()
        sees_note(editor, FIRST)
        assert not author.get("/me/activity")["queued"]
        editor.drop_connection()
        wait_for(lambda: author.get("/waiting"))
        holder.send("stop", match=match)
    expect(editor.link("Replay")).to_be_visible()
    assert len({message["match"] for message in editor.messages("match")}) == 1


def test_a_cancelled_save_keeps_the_draft_and_a_save_outlasts_its_page(visit, small):
    need_language(small, "cpp")
    author, editor = Player(small), visit(small)
    source = author.get("/languages/cpp/template")["source"]
    bot = open_editor(editor, author, source, "cpp")
    editor.write_code(f"{source}// edited")
    drafts = [{"title": "t", "language": "cpp", "source": f"{source}// {number}"} for number in range(30)]
    with line_of(author, "/bots", drafts):
        editor.button("Save").click()
        sees_note(editor, FIRST, below="Saving…")
        aborts(editor, editor.button("Cancel"), f"/bots/{bot}")
        editor.sees("Unsaved")
        expect(editor.page.get_by_role("alert")).to_have_count(0)

        editor.button("Duels").click()
        editor.button("Start the duel").click()
        sees_note(editor, FIRST, below="Start the duel")
        editor.link("Ladder").click()
        editor.is_at("/ladder")
    saved = wait_for(lambda: (latest := author.get(f"/bots/{bot}"))["version"] > 1 and latest)
    assert (saved["version"], saved["source"]) == (2, f"{source}// edited")


def test_a_waiting_trial_is_cancelled_by_its_button_and_by_leaving(visit, small):
    author, editor = Player(small), visit(small, **PHONE)
    open_editor(editor, author)
    editor.button("Run").tap()
    expect(editor.link("Replay")).to_be_visible()  # Either side may win on a random map.
    match = editor.wait_for("match")
    seat = next(seat for seat, player in enumerate(match["players"]) if player["bot"])
    positions = [{"match": match["match"], "seat": seat, "step": 1}] * 30
    with line_of(author, f"/bots/{author.add_bot(SLEEPING)}/try", positions):
        for control in (editor.button("Cancel"), editor.link("My bots")):
            editor.button("Run current code here").tap()
            sees_note(editor, FIRST, below="Run current code here")
            aborts(editor, control, "/try")


def test_a_visitor_cancels_a_long_redaction_in_chinese(visit, small):
    first, second, visitor = Player(small), Player(small), visit(small, locale="zh-CN", **PHONE)
    text = "电话 13800138000。" * 100
    visitor.page.goto("/redact")
    visitor.sees("文本只在本服务器处理")
    visitor.field("原文").fill(text)
    texts = [{"text": text}] * 2
    with paused(small.service("sensitiveword")), line_of(first, "/redact", texts), line_of(second, "/redact", texts):
        visitor.button("脱敏").tap()
        sees_note(visitor, "排队中，第 1 位。", below="脱敏")
        visitor.button("取消").tap()
        wait_for(lambda: not small.http.get("/api/v1/waiting").json())
        expect(visitor.page.get_by_role("alert")).to_have_count(0)
        visitor.button("脱敏").tap()
    expect(visitor.page.locator("mark")).to_have_count(100)


def test_a_long_replay_is_cancelled_and_tried_again(visit, small):
    other, visitor = Player(small), visit(small)
    record = simulate(GAMES["royale"], 1, ["easy-scatter", "easy-tamer"]).model_dump_json().encode()
    other.call("POST", "/replays", content=record).raise_for_status()  # Starts the worker.
    (worker,) = (each for each in small.processes() if "to_process" in str(each.cmdline()))
    visitor.page.goto("/replay/file")
    with line_of(other, "/replays", [record] * 30), paused(worker):
        visitor.upload("Open a record file", "long.json", record)
        sees_note(visitor, FIRST)
        visitor.button("Cancel").click()
        wait_for(lambda: not small.http.get("/api/v1/waiting").json())
        visitor.sees("Cancelled")
        visitor.button("Try again").click()
    visitor.sees("long.json")


def test_a_duel_without_a_runner_shows_its_place(visit, small):
    author, other, editor = Player(small), Player(small), visit(small, **PHONE)
    easy = next(each["id"] for each in other.get("/league")["items"] if each["house"] == "easy")
    holding = other.call("POST", f"/bots/{slow_bot(other)}/duels", json={"opponent": easy}).json()["id"]
    open_editor(editor, author)
    wait_for(lambda: not other.get(f"/duels/{holding}")["waiting"])
    editor.button("Duels").tap()
    editor.button("Start the duel").tap()
    expect(editor.page.locator(".duel")).to_contain_text(FIRST)
    editor.button("Stop the duel").tap()
    editor.sees("Stopped")
    expect(editor.page.locator(".duel")).not_to_contain_text(FIRST)
