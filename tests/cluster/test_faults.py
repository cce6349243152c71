"""Many matches are played while each part in turn is killed, paused or restarted."""

import time
from collections import Counter

import pytest

from games.catalog import GAMES
from games.record import Record, replay
from tests.cluster.simulated_players import SimulatedPlayer
from tests.support.players import Player
from tests.support.server import paused, wait_for

SETTINGS = {"KOB_LEASE_MS": "3000", "KOB_RATE_LIMITS": "off", "KOB_LADDER_LIMITS": "off"}
PEOPLE, BOTS = 20, 4
SHORT_LIVED = """
plain_move = move
def move(state):
    return plain_move(state) if state["step"] < 15 else "up"
"""


def inject_faults(cluster):
    """Cause each fault in turn, and yield once it is repaired or is repairing itself."""
    a, b = cluster.a, cluster.b
    for name in "matching", "botrunner", "sensitiveword":
        a.kill(name)
        b.kill(name)
        yield name
    a.kill("backend")
    yield "a backend"
    evictions = a.log.count("lost its lease")
    with paused(b.service("backend")):
        wait_for(lambda: len(a.query("SELECT id FROM nodes")) == 1 and a.log.count("lost its lease") > evictions)
        time.sleep(1)
    yield "a pause past the lease"
    for daemon in cluster.redis, cluster.postgres:
        daemon.kill()
        time.sleep(3)
        daemon.start()
        yield type(daemon).__name__
    b.service("backend").terminate()
    yield "a backend that is asked to stop"


@pytest.mark.timeout(400)
def test_nothing_is_lost_and_nobody_loses_because_of_us(cluster):
    servers = [cluster.a, cluster.b]
    players = [Player(servers[number % 2]) for number in range(PEOPLE + BOTS)]
    source = players[0].get("/languages/python/template")["source"] + SHORT_LIVED
    simulated_players = [
        SimulatedPlayer(each, servers, each.add_bot(source) if n < BOTS else None) for n, each in enumerate(players)
    ]
    for simulated in simulated_players:
        simulated.start()

    def play_goes_on():
        before = sum(len(simulated.endings) for simulated in simulated_players)
        wait_for(lambda: all(server.healthy() for server in servers))
        wait_for(lambda: sum(len(simulated.endings) for simulated in simulated_players) >= before + 6)

    play_goes_on()
    for _ in inject_faults(cluster):
        play_goes_on()
    for simulated in simulated_players:
        simulated.stop_requested.set()
    wait_for(lambda: not any(simulated.is_alive() for simulated in simulated_players))
    assert all(simulated.stopped_cleanly for simulated in simulated_players)
    wait_for(lambda: cluster.a.query("SELECT count(*) FROM matches WHERE status = 'running'") == [(0,)])

    reader = players[0]
    rows = cluster.a.query("SELECT id, status, epoch FROM matches")
    stored = {match_id: reader.get(f"/matches/{match_id}") for match_id, _, _ in rows}
    for simulated in simulated_players:
        assert [stored[match["id"]] for match in simulated.endings] == simulated.endings
        assert len({match["id"] for match in simulated.endings}) == len(simulated.endings)
    assert {status for _, status, _ in rows} <= {"finished", "void"}
    assert any(status == "finished" and epoch for _, status, epoch in rows), "no match was resumed"

    points = Counter({player.id: 1500 for player in players})
    for match in (match for match in stored.values() if match["status"] == "finished"):
        assert "timeout" not in match["result"]["causes"], match
        replay(GAMES["snake"], Record.model_validate(reader.get(f"/matches/{match['id']}/record")))
        places = match["result"]["places"]
        for place, player in zip(places, match["players"], strict=True):
            points[player["user"]["id"]] += match["listed"] * (0 if places == [1, 1] else 5 if place == 1 else -3)
    ladder = reader.get("/ladder", limit=100)["items"]
    assert {each["user"]["id"]: each["points"] for each in ladder} == points
    assert all(each["rank"] == 1 + sum(other > each["points"] for other in points.values()) for each in ladder)
    assert cluster.a.query("SELECT count(*) FROM taken_seats") == [(0,)]
