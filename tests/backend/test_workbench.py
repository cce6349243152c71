"""Versions, test runs and explained losses."""

import json

import pytest

from tests.support.players import ALWAYS_UP, Player, Watcher, error_code, pair

ECHO = """import json
def move(state):
    print(json.dumps(state))
    assert state["step"] < 2
    row, column = state["you"][0]
    around = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
    return next(d for d, (r, c) in enumerate(around) if not state["walls"][r][c])
"""


@pytest.fixture
def author(server):
    return Player(server)


def save(author, bot_id, source):
    draft = {"title": "bot", "language": "python", "source": source}
    return author.call("PUT", f"/bots/{bot_id}", json=draft).raise_for_status().json()


def test_versions_are_listed_read_and_restored_by_the_owner_alone(server, author):
    bot_id = author.add_bot(ALWAYS_UP)
    path = f"/bots/{bot_id}/versions"
    save(author, bot_id, "def move(:")
    assert [(each["number"], each["compiles"]) for each in author.get(path)] == [(2, False), (1, True)]
    assert author.get(f"{path}/2")["diagnostics"][0]["line"] == 1
    restored = author.call("POST", f"{path}/1/restore").json()
    assert (restored["version"], restored["playing_version"], restored["source"]) == (3, 3, ALWAYS_UP)
    assert author.get(f"{path}/2")["source"] == "def move(:"
    assert error_code(author.call("GET", f"{path}/4"), 404) == "no_such_version"
    other = Player(server)
    for method, suffix in (("GET", ""), ("GET", "/1"), ("POST", "/1/restore")):
        assert other.call(method, path + suffix).status_code == 404


def test_old_versions_are_dropped_but_never_the_one_that_plays(server, author):
    bot_id = author.add_bot(ALWAYS_UP)
    save(author, bot_id, "broken (")
    server.query("UPDATE bots SET version = 300 WHERE id = ?", bot_id)
    server.query("UPDATE bot_versions SET number = 300 WHERE bot_id = ? AND number = 2", bot_id)
    save(author, bot_id, "still broken (")
    assert [each["number"] for each in author.get(f"/bots/{bot_id}/versions")] == [301, 300, 1]
    save(author, bot_id, ALWAYS_UP)
    assert [each["number"] for each in author.get(f"/bots/{bot_id}/versions")] == [302, 301, 300]


def test_a_loss_is_explained_and_the_mended_code_can_be_tried_on_it(server, author):
    bot_id = author.add_bot(ECHO)
    with author.connect() as link:
        link.send("test_run", bot_id=bot_id, house="medium")
        match_id = link.expect("match")["match"]
        live = []
        for _ in range(2):
            link.expect("frame")
            live.append(link.expect("bot_move")["move"])
        assert link.ending()["players"][link.seat]["fault"] == "crash"

    (log,) = author.get(f"/matches/{match_id}/bot-logs")
    assert (log["seat"], log["bot_id"]) == (link.seat, bot_id)
    inputs = [move.pop("input") for move in log["moves"]]
    assert log["moves"] == live
    assert inputs == [json.loads(move["prints"]) for move in live]
    assert "line 4, in move" in live[1]["detail"]
    assert 0 < live[1]["cpu_ms"] < live[1]["limit_ms"] == 1000
    assert Player(server).get(f"/matches/{match_id}/bot-logs") == []

    def attempt(**change):
        return author.call(
            "POST", f"/bots/{bot_id}/try", json={"match": match_id, "seat": link.seat, "step": 2} | change
        )

    assert attempt().json()["move"].items() >= {"fault": "crash", "prints": live[1]["prints"]}.items()
    save(author, bot_id, "def move(:")
    assert error_code(attempt(), 422) == "does_not_compile"
    save(author, bot_id, ALWAYS_UP)
    assert (attempt().json()["version"], attempt().json()["move"]["answer"]) == (3, "up")
    for change in ({"step": 3}, {"seat": 2}, {"seat": -1}):
        assert error_code(attempt(**change), 404) == "no_such_position"


def test_a_test_run_against_oneself_is_unlisted_keeps_its_log_from_watchers_and_can_be_stopped(server, author):
    with author.connect() as link, Watcher(server) as watcher:
        link.send("test_run", bot_id=author.add_bot())
        state = link.expect("match")
        assert [each["bot"] is None for each in state["players"]] == [link.seat == 0, link.seat == 1]
        assert state["match"] not in [each["id"] for each in author.get("/live")["matches"]]
        watcher.send("watch", match=state["match"])
        watcher.until("match")
        for _ in range(5):
            link.act_sensibly()
            link.expect("frame")
            assert link.expect("bot_move")["seat"] == 1 - link.seat
            watcher.until("frame")
        link.send("stop", match=state["match"])
        assert link.ending()["status"] == watcher.until("end")["match"]["status"] == "stopped"
        link.join()


def test_two_of_my_bots_meet_and_the_match_is_not_listed(author):
    template = author.get("/languages/python/template")["source"]
    quitter = template.replace("def move(state):", "def move(state):\n    assert state['step'] < 7")
    with author.connect() as link:
        link.send("test_run", bot_id=author.add_bot(), other_bot_id=author.add_bot(quitter))
        link.expect("match")
        while (message := link.receive())["type"] != "end":
            pass
    assert message["match"].items() >= {"origin": "test", "rated": False, "listed": False}.items()
    assert [len(log["moves"]) for log in author.get(f"/matches/{link.match['match']}/bot-logs")] == [7, 7]


def test_a_match_with_another_user_cannot_be_stopped_nor_their_bot_borrowed(server, author):
    rival = Player(server)
    with author.connect() as mine, rival.connect() as theirs:
        mine.send("test_run", bot_id=author.add_bot(), other_bot_id=rival.add_bot())
        assert mine.refusal() == "no_such_bot"
        pair(mine, theirs)
        mine.send("stop", match=mine.match["match"])
        assert mine.refusal() == "cannot_stop"
