"""The matches and names that the browser saves, offline and across renames and deletions."""

import copy
import json
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.snake import fatal_route, start_practice, steer
from tests.support.players import PASSWORD, Player, pair, play_match, play_steps, unique_name
from tests.support.server import KOB, wait_for

FORMAT_1 = json.loads(Path(__file__).with_name("saved_format_1.json").read_text())
"""A replay as the first release stored it. It must never be regenerated."""

IN_STORE = """([work, argument]) => new Promise((done) => {
  indexedDB.open("kob-matches").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("matches", "readwrite");
    const store = transaction.objectStore("matches");
    if (work === "put") for (const [key, value] of argument) store.put(value, key);
    const count = store.count();
    transaction.oncomplete = () => done(count.result);
  };
})"""


EVERYTHING_STORED = """() => new Promise((done) => {
  indexedDB.open("kob-matches").onsuccess = ({ target }) => {
    const store = target.result.transaction("matches").objectStore("matches");
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    values.onsuccess = () => done(JSON.stringify([keys.result, values.result, localStorage]));
  };
})"""


def rename(player):
    """Give a player a new name, and return the old one."""
    old, player.name = player.name, unique_name()
    player.call("POST", "/me/name", json={"username": player.name, "password": PASSWORD}).raise_for_status()
    return old


def wait_until_not_stored(visitor, *names):
    wait_for(lambda: not any(name in visitor.page.evaluate(EVERYTHING_STORED) for name in names))


def test_my_matches_play_offline_and_export(visit, own_server, tmp_path):
    me, rival = Player(own_server), Player(own_server)
    away = play_match(me, rival)["id"]
    player = visit(own_server, service_workers="allow", reduced_motion="reduce").log_in_as(me)
    player.page.goto("/")
    steer(player, 1, fatal_route(start_practice(player), 1)[0])
    player.sees("You lost")
    player.link("Watch").click()
    player.link("Offline").click()
    expect(player.page.locator(".match")).to_have_count(2)
    player.await_worker()

    player.allow_errors("ERR_", "WebSocket connection to")
    own_server.stop()
    player.page.goto("/")
    player.link("Watch the matches on this device").click()
    with player.page.expect_download() as download:
        player.button("Export as JSON").click()
    download.value.save_as(exported := tmp_path / "exported.json")
    verdict = subprocess.run([*KOB, "verify", exported], capture_output=True, text=True, check=True).stdout
    assert "2 of 2 records agree" in verdict

    player.page.get_by_role("link", name=f"Match {away}").click()
    player.is_at(f"/replay/{away}")
    player.page.reload()
    player.sees(f"{me.name} won")
    start = player.board_picture()
    player.button("Last step").click()
    player.sees("5 / 5")
    assert player.board_picture() != start

    player.log_in_as(rival).page.goto("/matches/device")
    player.sees("No matches on this device yet")
    player.page.goto(f"/replay/{away}")
    player.sees("The server cannot be reached.")


def test_a_short_match_is_explained_and_has_the_same_steps_everywhere(visit, server):
    me, rival = Player(server), Player(server)
    with me.connect() as mine, rival.connect() as theirs:
        pair(mine, theirs)
        play_steps([mine, theirs], 2)
        match = mine.ending()["id"]  # Both run out of time on the third step.
    player = visit(server, reduced_motion="reduce").log_in_as(me)
    player.page.goto("/matches?who=mine")
    row = player.page.locator(".match")
    expect(row).to_contain_text("Too short to count · 2 steps")
    player.page.get_by_role("link", name=f"Match {match}").click()
    player.button("Last step").click()
    player.sees("2 / 2 · End")
    player.sees("It ended too soon for the public list.")


def test_an_open_list_follows_a_new_avatar_and_a_saved_match_needs_no_answer(visit, server):
    me, rival = Player(server), Player(server)
    match = play_match(me, rival)["id"]
    player = visit(server, reduced_motion="reduce").log_in_as(me)
    player.page.goto("/matches/device")
    expect(player.page.locator(".match")).to_have_count(1)
    finished = player.new_tab()
    finished.goto("/matches?who=mine")
    expect(finished.locator(".match")).to_have_count(1)
    for changed in me, rival:
        avatar = changed.call("DELETE", "/me/avatar").json()["avatar"]
        for tab in player.page, finished:
            expect(tab.locator(f'.match img[src="{avatar}"]')).to_be_visible()
    wait_for(lambda: avatar in player.page.evaluate(EVERYTHING_STORED))

    held = []
    player.page.route("**/api/v1/matches/*/replay", lambda route: held.append(route))
    player.page.get_by_role("link", name=f"Match {match}").click()
    player.button("Step forward").click()
    with player.page.expect_response("**/replay"):
        held[0].continue_()
    player.button("Step forward").click()
    player.sees("2 / 5")


def test_the_first_format_still_opens_and_only_the_latest_hundred_are_kept(visit, server):
    me = Player(server)
    player = visit(server, reduced_motion="reduce").log_in_as(me)
    player.allow_errors("ERR_FAILED")
    player.page.goto("/matches/device")
    player.sees("No matches on this device yet")
    parts = {"summary": FORMAT_1["match"], "replay": FORMAT_1}
    # Below every real match's id, so that these are the older ones.
    old = [
        ([me.id, me.name, -n, part], {"format": 1, "value": value}) for n in range(100) for part, value in parts.items()
    ]
    assert player.page.evaluate(IN_STORE, ["put", old]) == 200

    player.link("Play").click()
    steer(player, 1, fatal_route(start_practice(player), 1)[0])
    match = player.wait_for("end")["match"]["id"]
    player.link("Watch").click()
    player.link("Offline").click()
    expect(player.page.locator(".match").first).to_contain_text(f"Match {match}")
    expect(player.page.locator(".match")).to_have_count(100)

    player.page.route("**/api/v1/matches/**", lambda route: route.abort())
    player.page.goto("/replay/0?step=5")
    player.sees("5 / 5")
    player.sees("demo-winner won")


def test_the_champion_of_the_first_format_is_the_hard_bot(visit, server):
    me, replay = Player(server), copy.deepcopy(FORMAT_1)
    replay["match"]["players"][0] |= {"user": None, "house": "champion"}
    replay["record"]["players"][0]["name"] = "house:champion"
    player = visit(server).log_in_as(me)
    player.page.goto("/matches/device")
    player.sees("No matches on this device yet")
    parts = {"summary": replay["match"], "replay": replay}
    stored = [([me.id, me.name, -n, part], {"format": n, "value": parts[part]}) for n in (1, 2) for part in parts]
    player.page.evaluate(IN_STORE, ["put", stored])
    player.page.reload()
    expect(player.page.locator(".match")).to_contain_text(["Hard bot", "Champion bot"])
    with player.page.expect_download() as download:
        player.button("Export as JSON").click()
    exported = json.loads(download.value.path().read_text())
    assert [record["players"][0]["name"] for record in exported] == ["house:hard", "house:champion"]


def test_deleting_the_account_clears_the_device_and_leaves_the_replay(visit, server):
    me, rival = Player(server), Player(server)
    match = play_match(rival, me)["id"]
    player = visit(server).log_in_as(me)
    player.allow_errors("status of 403")
    player.page.goto("/bots/new")
    player.write_code("# private")
    player.page.goto("/matches/device")
    expect(player.page.locator(".match")).to_have_count(1)

    player.choose_from_menu("Settings")
    player.button("Delete my account").click()
    player.field("Password").fill("not my password")
    player.button("Delete for good").click()
    player.sees("The current password is wrong.")
    player.field("Password").fill(PASSWORD)
    player.button("Delete for good").click()
    player.sees("Sign up and play")
    assert player.page.evaluate(IN_STORE, ["count", None]) == 0
    assert "private" not in player.page.evaluate("JSON.stringify(localStorage)")

    player.page.goto(f"/replay/{match}")
    player.sees("Deleted account")
    player.sees(f"{rival.name} won")


def test_stored_names_follow_renames_and_deletions_and_nothing_kept_is_lost(visit, server):
    me, rival = Player(server), Player(server)
    match = play_match(me, rival)["id"]
    player = visit(server).log_in_as(me)
    player.page.evaluate("muted => localStorage['kob.muted'] = muted", json.dumps({rival.id: rival.name}))
    player.page.goto("/bots/new")
    player.write_code("# before")
    editor, offline_list, settings = player.page, player.new_tab(), player.new_tab()
    offline_list.goto("/matches/device")
    row = offline_list.locator(".match")
    expect(row).to_contain_text(rival.name)

    # So that the first rename moves what is stored with no help from the server.
    player.allow_errors("ERR_FAILED")
    player.context.route("**/api/v1/users?*", lambda route: route.abort())
    player.page, first_name, me.name = settings, me.name, f"{me.name}.new"
    settings.goto("/settings")
    player.field("New name").fill(me.name)
    player.field("Your password").fill(PASSWORD)
    player.button("Change name").click()
    player.sees(f"You are now {me.name}.")
    expect(editor.locator("header")).to_contain_text(me.name)
    expect(row).to_contain_text(me.name)
    player.context.unroute_all()
    player.page = editor
    player.field("Code").press_sequentially(" and after")

    # On another device, while this one is open.
    old_names = rename(rival), rename(me)
    expect(row).to_contain_text(rival.name)
    expect(editor.locator("header")).to_contain_text(me.name)
    wait_until_not_stored(player, first_name, *old_names)

    # And while it is closed and logged out.
    offline_list.close()
    settings.close()
    editor.goto("/favicon.svg")
    editor.evaluate("localStorage.removeItem('kob.session')")
    old_name = rename(me)
    rival.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    editor.goto("/ladder")
    wait_until_not_stored(player, old_name, rival.name)
    editor.route("**/api/v1/matches**", lambda route: route.abort())
    editor.route("**/api/v1/matches/**", lambda route: route.abort())
    player.log_in_as(me).page.goto(f"/replay/{match}")
    player.sees("Deleted account")
    player.sees(f"{me.name} won")
    editor.goto("/bots/new")
    expect(player.field("Code")).to_have_text("# before and after")

    player.allow_errors("status of 401")
    me.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    wait_until_not_stored(player, me.name, "# before")
