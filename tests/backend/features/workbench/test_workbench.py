"""Test runs, bot logs, and trying a bot on a position."""

import json

import pytest

from tests.support.gomoku import ENGINE, add_gomoku_bot
from tests.support.players import ALWAYS_UP, Player, SpectatorClient, error_code, pair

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


def test_a_loss_is_explained_and_the_mended_code_can_be_tried_on_it(server, author):
    bot_id = author.add_bot(ECHO)
    with author.connect() as client:
        client.send("test_run", bot_id=bot_id, house="medium")
        match_id = client.expect("match")["match"]
        live = []
        for _ in range(2):
            client.expect("frame")
            live.append(client.expect("bot_move")["move"])
        assert client.ending()["players"][client.seat]["fault"] == "crash"

    (log,) = author.get(f"/matches/{match_id}/bot-logs")
    assert (log["seat"], log["bot_id"]) == (client.seat, bot_id)
    inputs = [move.pop("input") for move in log["moves"]]
    assert log["moves"] == live
    assert inputs == [json.loads(move["prints"]) for move in live]
    assert "line 4, in move" in live[1]["detail"]
    assert 0 < live[1]["cpu_ms"] < live[1]["limit_ms"] == 1000
    assert Player(server).get(f"/matches/{match_id}/bot-logs") == []

    def attempt(**change):
        return author.call(
            "POST", f"/bots/{bot_id}/try", json={"match": match_id, "seat": client.seat, "step": 2} | change
        )

    assert attempt().json()["move"].items() >= {"fault": "crash", "prints": live[1]["prints"]}.items()
    save(author, bot_id, "def move(:")
    assert error_code(attempt(), 422) == "does_not_compile"
    save(author, bot_id, ALWAYS_UP)
    assert (attempt().json()["version"], attempt().json()["move"]["answer"]) == (3, "up")
    for change in ({"step": 3}, {"seat": 2}, {"seat": -1}):
        assert error_code(attempt(**change), 404) == "no_such_position"


def test_a_test_run_against_oneself_is_unlisted_keeps_its_log_from_watchers_and_can_be_stopped(server, author):
    with author.connect() as client, SpectatorClient(server) as spectator:
        client.send("test_run", bot_id=author.add_bot())
        state = client.expect("match")
        assert [each["bot"] is None for each in state["players"]] == [client.seat == 0, client.seat == 1]
        assert state["match"] not in [each["id"] for each in author.get("/live")["matches"]]
        spectator.send("watch", match=state["match"])
        spectator.until("match")
        for _ in range(5):
            client.act_sensibly()
            client.expect("frame")
            assert client.expect("bot_move")["seat"] == 1 - client.seat
            spectator.until("frame")
        client.send("stop", match=state["match"])
        assert client.ending()["status"] == spectator.until("end")["match"]["status"] == "stopped"
        client.join()


def test_two_of_my_bots_meet_and_the_match_is_not_listed(author):
    template = author.get("/languages/python/template")["source"]
    quitter = template.replace("def move(state):", "def move(state):\n    assert state['step'] < 7")
    with author.connect() as client:
        client.send("test_run", bot_id=author.add_bot(), other_bot_id=author.add_bot(quitter))
        client.expect("match")
        while (message := client.receive())["type"] != "end":
            pass
    assert message["match"].items() >= {"origin": "test", "rated": False, "listed": False}.items()
    assert [len(log["moves"]) for log in author.get(f"/matches/{client.match['match']}/bot-logs")] == [7, 7]


def test_a_match_with_another_user_cannot_be_stopped_nor_their_bot_borrowed(server, author):
    rival = Player(server)
    with author.connect() as mine, rival.connect() as theirs:
        mine.send("test_run", bot_id=author.add_bot(), other_bot_id=rival.add_bot())
        assert mine.refusal() == "no_such_bot"
        pair(mine, theirs)
        mine.send("stop", match=mine.match["match"])
        assert mine.refusal() == "cannot_stop"


def test_an_engine_has_a_test_run_and_a_template_is_tried_on_its_position(server):
    author = Player(server)
    engine = add_gomoku_bot(author, ENGINE)
    with author.connect() as client:
        client.send("test_run", bot_id=engine, house="easy")
        match_id = client.expect("match")["match"]
        while (message := client.receive())["type"] != "end":
            pass
    assert [player["fault"] for player in message["match"]["players"]] == [None, None]
    (log,) = author.get(f"/matches/{match_id}/bot-logs")
    last = log["moves"][-1]
    assert "MESSAGE" in last["prints"]

    position = {"match": match_id, "seat": log["seat"], "step": last["step"]}
    template = add_gomoku_bot(author, author.get("/languages/python/template", game="gomoku")["source"])
    again, other = (author.call("POST", f"/bots/{bot}/try", json=position).json()["move"] for bot in (engine, template))
    assert (again["answer"], other["fault"]) == (last["answer"], None)
