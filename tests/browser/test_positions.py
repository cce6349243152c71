"""A bot's worst mistakes, kept as test positions and checked against its next version."""

from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.support.players import Player

# A blunder to any engine, on any map and from either seat.
INTO_THE_BORDER = "def move(state):\n    return 'left' if state['you'][0][1] == 1 else 'right'\n"


def test_a_mistake_is_kept_and_the_next_version_gets_it_right_in_both_tabs(visit, server):
    need_language(server, "python")
    author = Player(server)
    bot_id = author.add_bot(INTO_THE_BORDER)
    with author.connect() as client:
        client.send("practice", house="medium", bot_id=bot_id)
        match_id = client.ending()["id"]

    visitor = visit(server).log_in_as(author)
    other_tab = visitor.new_tab()
    other_tab.goto(f"/bots/{bot_id}")
    expect(other_tab.get_by_role("button", name="Positions")).to_be_visible()
    visitor.page.goto(f"/bots/{bot_id}?tab=positions")
    visitor.sees("lost at once")
    expect(visitor.link("Open this step")).to_have_attribute("href", f"/replay/{match_id}?step=0")
    visitor.button("Keep as a test").click()
    visitor.sees("Kept as a test")
    expect(other_tab.get_by_text("0 of 1 right")).to_be_visible()

    (kept,) = author.get(f"/bots/{bot_id}/positions")["items"]
    assert kept["played"] == kept["check"]["action"]
    visitor.write_code(f"def move(state):\n    return {kept['right_moves'][0]}\n")
    visitor.button("Save").first.click()
    visitor.sees("Version 1 was wrong.")
    expect(other_tab.get_by_text("1 now right")).to_be_visible()

    requests = []
    visitor.page.on("request", lambda request: requests.append(request.url))
    visitor.page.reload()
    visitor.sees("Kept as a test")
    assert [url for url in requests if url.endswith(".wasm")] == []

    visitor.page.get_by_text("Note, prints and removal").click()
    visitor.button("Remove").first.click()
    visitor.press_in_dialog("Remove")
    expect(visitor.button("Keep as a test")).to_be_visible()
    expect(other_tab.get_by_text("1 of 1 right")).to_be_hidden()

    visitor.link("Open this step").click()
    visitor.page.get_by_text("Try my bot here").click()
    visitor.page.locator(".bot-at-position").get_by_role("button", name="Run current code here").click()
    visitor.sees("The engine finds no mistake")
    visitor.button("Keep as a test").click()
    expect(other_tab.get_by_text("1 of 1 right")).to_be_visible()
