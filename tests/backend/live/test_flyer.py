"""Gap Flyer, and with it the timing in which the client plays ahead and reports its inputs."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.flyer import reports_for
from tests.support.players import Player, error_code
from tests.support.server import wait_for


def start_run(client, **settings):
    client.send("practice", game="flyer", **settings)
    return tuple(client.expect("match")["scene"]["gaps"])


def report(client, reports, first=1):
    for step, keys in enumerate(reports[first - 1 :], first):
        client.act(keys, step)


def fly(player, score, **settings):
    with player.connect() as client:
        report(client, reports_for(start_run(client, **settings), score))
        return client.ending()


def best_of(player):
    standing = player.get("/ladder/me", game="flyer")
    return standing["points"], standing["match"]


def is_unranked(player):
    return player.get("/ladder/me", game="flyer") is None


def test_only_a_best_score_enters_the_table_and_a_race_sets_none(server):
    improver, worsener, racer = (Player(server) for _ in range(3))

    def improve():
        first = fly(improver, 1)
        assert best_of(improver) == (1, first["id"])
        return first, fly(improver, 2)

    # Side by side, since a run takes its time.
    with ThreadPoolExecutor() as pool:
        improving = pool.submit(improve)
        good = fly(worsener, 2)
        racing = pool.submit(fly, racer, 1, ghost=good["id"])
        worse = fly(worsener, 1)
    (first, better), race = improving.result(), racing.result()

    assert best_of(improver) == (2, better["id"])
    assert best_of(worsener) == (2, good["id"])
    assert [run["players"][0]["points_change"] for run in (first, better, good, worse)] == [1, 1, 2, 0]
    assert (race["origin"], race["result"]["scores"]) == ("race", [1])
    assert racer.get(f"/matches/{race['id']}/record")["setup"] == racer.get(f"/matches/{good['id']}/record")["setup"]
    assert is_unranked(racer)


def test_forged_scores_and_inputs_are_refused(server):
    player = Player(server)
    with player.connect() as client:
        client.send("practice", game="flyer", options={"seed": 1})
        assert client.expect("error")["error"]["field"] == "options"
        start_run(client)
        for forged in {"score": 999}, {"keys": "0" * 10, "score": 999}, 999, "0" * 11, "2" * 10, ["0"] * 10, None:
            client.act(forged, 1)
            assert client.refusal() == "illegal_action"
        client.act("0" * 10, 42)
        assert client.refusal() == "out_of_turn"
        client.send("end", match=client.match["match"], score=999)
        assert client.refusal() == "bad_message"
        report(client, ["0" * 10] * 16)  # Enough to pass a gate, had it not hit the ground.
        ending = client.ending()
    assert (ending["result"]["scores"], ending["result"]["causes"], ending["listed"]) == ([0], ["ground"], False)
    assert is_unranked(player)

    record = player.get(f"/matches/{ending['id']}/record")
    record["result"]["scores"] = [999]
    assert error_code(player.call("POST", "/replays", json=record), 422) == "bad_record"


@pytest.mark.parametrize("resigns", [False, True])
def test_a_run_sent_faster_than_time_is_not_judged_early(server, resigns):
    with Player(server).connect() as client:
        asked = time.time()
        gaps = start_run(client)
        report(client, reports_for(gaps, 1) if resigns else ["1" * 10] * 3 + [""])
        if resigns:
            client.send("resign", match=client.match["match"])
        played = client.ending()["result"]["steps"] - resigns
        # A lower bound, which a slow machine only makes safer.
        assert time.time() - asked >= played * 0.3
        assert resigns or played == 4


def test_resigning_a_paused_run_plays_its_waiting_reports_and_its_fallback(server):
    with Player(server).connect() as client:
        start_run(client)
        match = client.match["match"]
        client.send("fallback", match=match, step=3, action="2")
        assert client.refusal() == "illegal_action"
        report(client, ["1" * 10] * 2)
        client.send("fallback", match=match, step=3, action="101")
        client.send("resign", match=match)
        assert (client.ending()["result"]["causes"], client.view["tick"]) == (["resigned"], 23)


def test_a_run_goes_on_after_a_reconnect_and_needs_no_socket_for_its_end(server):
    player = Player(server)
    with player.connect() as client:
        start_run(client)
        reports = ["1000000000", "0000000001", "0100000000", "0000000000", "001"]
        report(client, reports[:2])
        assert [client.expect("frame")["step"] for _ in range(2)] == [1, 2]
    with player.connect() as client:
        whole = client.expect("match")
        assert (whole["step"], whole["view"]["tick"]) == (2, 20)
        client.act(reports[0], 1)
        assert client.refusal() == "out_of_turn"
        report(client, reports, 3)
        client.expect("frame")
    wait_for(lambda: player.get(f"/matches/{whole['match']}")["result"])
    assert player.get(f"/matches/{whole['match']}/record")["inputs"] == [[keys] for keys in reports]
