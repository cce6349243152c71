"""Two backends are one site."""

import copy
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.support.classic import ClassicUser
from tests.support.players import PASSWORD, Player, SocketClient, SpectatorClient, error_code, finish, pair, play_steps
from tests.support.server import KOB, Server, free_port, paused, wait_for

SETTINGS = {"KOB_LEASE_MS": "3000", "KOB_LEAGUE_PAUSE_MS": "3600000", "KOB_BOTRUNNER_SERIES_GIVE_WAY": "off"}


def at(server, player):
    moved = copy.copy(player)
    moved.server = server
    return moved


@contextmanager
def match_across(cluster, steps=2):
    """The first backend owns it, since its player has waited longer."""
    players = Player(cluster.a), Player(cluster.b)
    with players[0].connect() as near, players[1].connect() as far:
        near.player, far.player = players
        pair(near, far)
        play_steps([near, far], steps)
        yield near, far


def resumed(*clients):
    for client in clients:
        while not client.expect("match")["turn"]:
            pass


def test_players_on_different_backends_meet_and_are_watched_from_either(cluster):
    with match_across(cluster) as (near, far), SpectatorClient(cluster.a) as here, SpectatorClient(cluster.b) as there:
        match_id = near.match["match"]
        assert [match["id"] for match in far.player.get("/live")["matches"]] == [match_id]
        for spectator in here, there:
            spectator.send("watch", match=match_id)
            assert spectator.until("match")["step"] == 2
        for nonsense in 9, 2**64:
            far.act(nonsense)
            assert far.refusal() == "illegal_action"
        play_steps([near, far], 3)
        ending = finish(far, near)
        assert [there.until("frame")["step"] for _ in range(4)] == [3, 4, 5, 6]
        assert there.until("end")["match"] == ending
        assert there.until("ladder")["game"] == "snake"
        there.send("watch", match=match_id)
        assert there.until("error")["error"]["code"] == "match_over"
    assert [near.player.points(), far.player.points()] == [1497, 1505]


def test_a_user_online_at_both_counts_once(cluster):
    player = Player(cluster.a)
    with player.connect(), Player(cluster.b).connect(), SpectatorClient(cluster.b) as spectator:
        spectator.send("hello", token=player.token)
        time.sleep(2.5)  # Both have counted since.
        wait_for(lambda: [at(each, player).get("/live")["players_online"] for each in (cluster.a, cluster.b)] == [2, 2])


def test_the_newest_connection_holds_the_seat_wherever_it_is(cluster):
    with match_across(cluster) as (near, far), at(cluster.b, near.player).connect() as moved:
        assert (near.refusal(), near.closed_with()) == ("replaced", 4409)
        assert moved.welcome["match"] == moved.expect("match")["match"] == near.match["match"]
        with SocketClient(cluster.a) as waking:
            waking.send("hello", token=near.player.token, client="laptop", returning=True)
            assert (waking.refusal(), waking.closed_with()) == ("replaced", 4409)
        for kind in "join_queue", "leave_queue":
            moved.send(kind)
            assert moved.refusal() == "already_playing"
        assert finish(moved, far)["status"] == "finished"


def test_a_relayed_player_whose_pings_stop_gets_the_grace(cluster):
    with match_across(cluster) as (near, far), far.player.connect(ping_ms=100) as dropped:
        dropped.expect("match")
        near.act_sensibly()
        while not 3900 < dropped.expect("match")["turn"]["remaining_ms"] <= 4000:
            pass
        with far.player.connect() as back:
            assert back.expect("match")["turn"]["remaining_ms"] > 3900
            back.act_fatally()
            assert near.ending()["result"]["causes"][back.seat] == "self"


def test_who_leaves_the_queue_is_not_matched_elsewhere(cluster):
    with Player(cluster.a).connect() as gone, Player(cluster.b).connect() as far, Player(cluster.a).connect() as near:
        gone.join()
        gone.send("leave_queue")
        gone.expect("unqueued")
        pair(far, near)
        play_steps([near, far], 1)
        finish(near, far)
        gone.send("ping")
        gone.expect("pong")


def test_a_bot_saved_on_one_backend_plays_a_classic_client_on_the_other(cluster):
    owner, rival = Player(cluster.b), ClassicUser(cluster.b)
    with at(cluster.a, owner).connect() as bot, rival.connect() as classic:
        bot.join(owner.add_bot())
        classic.send("start-matching")
        classic.expect("start-matching")
        for _ in range(2):
            classic.act_sensibly()
            classic.expect("move")
        with rival.connect() as again:
            assert [again.receive()["event"] for _ in range(3)] == ["start-matching", "move", "move"]
            assert again.position.bodies == classic.position.bodies
            again.act_fatally()
            assert again.expect("result")["loser"] == "ab"[again.seat]


def test_a_room_its_chat_and_its_real_time_match_span_both(cluster):
    host, guest = Player(cluster.a), Player(cluster.b)
    code = host.call("POST", "/rooms", json={"game": "royale", "size": 3, "house": ["tamer"]}).json()["code"]
    with host.connect() as near, guest.connect() as far, SpectatorClient(cluster.b) as spectator:
        spectator.send("follow", channels=[f"room:{code}"])
        spectator.until("changed")
        host.call("POST", f"/rooms/{code}/chat", json={"text": "来"}).raise_for_status()
        spectator.until("changed")
        assert [line["text"] for line in guest.get(f"/rooms/{code}/chat")["lines"]] == ["来"]
        guest.call("PUT", f"/rooms/{code}/seats/1", json={}).raise_for_status()
        for player in guest, host:
            player.call("PUT", f"/rooms/{code}/ready", json={"ready": True}).raise_for_status()
        match_id = far.expect("match")["match"]
        far.act({"n": 5})
        while far.expect("frame")["view"]["you"]["heard"][0] != 5:
            pass
        far.send("resign", match=match_id)
        while far.receive()["type"] != "left":
            pass
        far.join()
        near.send("resign", match=match_id)
        assert near.ending()["result"]["places"][far.seat] == 3


def test_a_logout_and_a_broadcast_reach_the_other_backend(cluster):
    player = Player(cluster.a)
    with at(cluster.b, player).connect() as client:
        subprocess.run([*KOB, "admin", "broadcast", "你好"], env=cluster.a.environment, check=True)
        assert client.expect("broadcast")["text"] == "你好"
        player.call("POST", "/auth/logout").raise_for_status()
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)


def test_a_rate_limit_holds_across_backends_and_on_each_while_redis_is_down(cluster):
    def log_in(server, player, password="not this one"):
        return server.http.post("/api/v1/auth/login", json={"username": player.name, "password": password})

    first, second = Player(cluster.a), Player(cluster.a)
    assert {log_in(server, first).status_code for server in [cluster.a, cluster.b] * 5} == {401}
    assert error_code(log_in(cluster.b, first, PASSWORD), 429) == "too_fast"
    cluster.redis.kill()
    try:
        assert [log_in(cluster.a, second).status_code for _ in range(11)] == [401] * 10 + [429]
        assert "redis" in cluster.a.http.get("/healthz").json()["error"]["message"]
    finally:
        cluster.redis.start()
    wait_for(lambda: cluster.a.healthy() and cluster.b.healthy())


def test_a_league_game_is_rated_once_and_seen_at_both(cluster):
    owner = Player(cluster.b)
    bot_id = owner.add_bot("def move(state):\n    return 'up'\n")
    entry = owner.call("PUT", f"/bots/{bot_id}/league").json()
    wait_for(lambda: at(cluster.a, owner).get(f"/league/entries/{entry['id']}")["games"] >= 2, 120)
    counted = "SELECT games, (SELECT count(*) FROM kept_games WHERE entry_id = e.id) FROM league_entries e WHERE id = ?"
    ((games, kept),) = cluster.a.query(counted, entry["id"])
    assert games == kept
    owner.call("DELETE", f"/bots/{bot_id}/league").raise_for_status()


@pytest.mark.parametrize("part", ["redis", "postgres"])
def test_nobody_loses_on_time_while_an_outage_keeps_them_from_their_match(cluster, part):
    daemon, mover = getattr(cluster, part), Player(cluster.a)
    with match_across(cluster) as (near, far), mover.connect() as leaving, Player(cluster.a).connect() as staying:
        pair(leaving, staying)
        play_steps([leaving, staying], 1)
        if part == "postgres":
            finish(far, near)
        daemon.kill()
        leaving.close()
        staying.act_sensibly()
        while staying.expect("match")["turn"]:
            pass
        daemon.start()
        wait_for(cluster.b.healthy)
        if part == "redis":
            while near.expect("match")["turn"]:
                pass
            resumed(near, far)
            assert finish(far, near)["result"]["steps"] == 3
        with at(cluster.b, mover).connect() as back:
            resumed(back)
            back.act_sensibly()
            assert back.expect("frame")["turn"]["step"] == 3
            back.act_fatally()
            while not (staying.receive().get("turn") and staying.turn["step"] == 3):
                pass
            staying.act_sensibly()
            assert back.ending()["status"] == "finished"


def test_players_meet_while_one_backend_has_no_matching_service(cluster):
    with paused(cluster.a.service("matching")), Player(cluster.a).connect() as a, Player(cluster.b).connect() as b:
        a.join()
        b.join()
        match_id = b.expect("match")["match"]
        while (message := a.receive())["type"] == "error":
            assert message["error"]["code"] == "matching_down"
        assert message["match"] == match_id


def test_a_paused_owner_loses_its_matches_and_its_late_result_does_not_count(cluster):
    with match_across(cluster, steps=5) as (near, far):
        match_id = near.match["match"]
        wait_for(
            lambda: cluster.a.query("SELECT json_array_length(inputs) FROM matches WHERE id = ?", match_id) == [(5,)]
        )
        far.act_fatally()
        far.act(9)
        far.refusal()  # So the owner has the fatal move.
        with paused(cluster.a.service("backend")):
            near.act_sensibly()
            assert far.expect("match")["turn"] is None
        while near.receive()["type"] != "match" or not near.turn or near.turn["remaining_ms"] < 4500:
            pass
        resumed(far)
        ending = finish(far, near)
    assert ending["result"]["places"][far.seat] == 1
    assert [near.player.points(), far.player.points()] == [1497, 1505]


def test_a_stopped_backend_hands_its_matches_over_with_every_step(cluster):
    with match_across(cluster, steps=4) as (near, far):
        losses = cluster.b.log.count("lost its lease")
        assert cluster.a.stop() == 0
        with at(cluster.b, near.player).connect() as moved:
            resumed(moved, far)
            assert finish(moved, far)["result"]["steps"] == 5
    assert cluster.b.log.count("lost its lease") == losses


def test_a_backend_without_redis_may_not_join(cluster, tmp_path):
    alone = Server(tmp_path, KOB_DATABASE_URL=cluster.b.environment["KOB_DATABASE_URL"])
    command = [*KOB, "serve", "--port", str(free_port()), "--data-dir", str(tmp_path)]
    refused = subprocess.run(command, env=alone.environment, capture_output=True, text=True, timeout=90)
    assert refused.returncode == 1
    assert "KOB_REDIS_URL" in refused.stderr
    assert "Traceback" not in refused.stderr
