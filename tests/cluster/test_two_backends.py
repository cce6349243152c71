"""Two backends are one site."""

import copy
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.backend.live.test_royale import start as start_royale
from tests.backend.live.test_royale import until
from tests.support.classic import ClassicUser
from tests.support.players import PASSWORD, Player, SocketClient, SpectatorClient, error_code, finish, pair, play_steps
from tests.support.server import KOB, Server, free_port, paused, wait_for
from tests.support.staff import printed_tokens
from tests.support.terminal import new_token

SETTINGS = {"KOB_LEASE_MS": "3000", "KOB_LEAGUE_PAUSE_MS": "3600000", "KOB_BOTRUNNER_SERIES_GIVE_WAY": "off"}


def via(server, player):
    """Return the same user, calling another server."""
    moved = copy.copy(player)
    moved.server = server
    return moved


@contextmanager
def match_across(cluster, steps=2):
    """Start a match with a player on each backend. Backend `a` owns it, since its player has waited longer."""
    players = Player(cluster.a), Player(cluster.b)
    with players[0].connect() as local, players[1].connect() as remote:
        local.player, remote.player = players
        pair(local, remote)
        play_steps([local, remote], steps)
        yield local, remote


def wait_until_resumed(*clients):
    for client in clients:
        while not client.expect("match")["turn"]:
            pass


def test_either_backends_link_makes_the_one_admin_whose_console_covers_both(cluster):
    [from_a], [from_b] = printed_tokens(cluster.a.log), printed_tokens(cluster.b.log)
    player = Player(cluster.b)
    assert player.call("POST", "/staff/first-admin/me", json={"token": from_a}).status_code == 204
    assert player.call("POST", "/staff/first-admin/me", json={"token": from_b}).status_code == 404
    status = player.get("/staff/status")
    assert (status["backends"], status["not_ready"]) == (2, [])


def test_players_on_different_backends_meet_and_are_watched_from_either(cluster):
    with (
        match_across(cluster) as (local, remote),
        SpectatorClient(cluster.a) as here,
        SpectatorClient(cluster.b) as there,
    ):
        match_id = local.match["match"]
        assert [match["id"] for match in remote.player.get("/live")["matches"]] == [match_id]
        for spectator in here, there:
            spectator.send("watch", match=match_id)
            assert spectator.until("match")["step"] == 2
        for nonsense in 9, 2**64:
            remote.act(nonsense)
            assert remote.refusal() == "illegal_action"
        play_steps([local, remote], 3)
        ending = finish(remote, local)
        assert [there.until("frame")["step"] for _ in range(4)] == [3, 4, 5, 6]
        assert there.until("end")["match"] == ending
        assert there.until("ladder")["game"] == "snake"
        there.send("watch", match=match_id)
        assert there.until("error")["error"]["code"] == "match_over"
    assert [local.player.points(), remote.player.points()] == [1497, 1505]


def test_a_user_online_at_both_counts_once(cluster):
    player = Player(cluster.a)
    with player.connect(), Player(cluster.b).connect(), SpectatorClient(cluster.b) as spectator:
        spectator.send("hello", token=player.token)
        time.sleep(2.5)  # Both have counted since.
        wait_for(
            lambda: [via(each, player).get("/live")["players_online"] for each in (cluster.a, cluster.b)] == [2, 2]
        )


def test_the_newest_connection_holds_the_seat_wherever_it_is(cluster):
    with match_across(cluster) as (local, remote), via(cluster.b, local.player).connect() as moved:
        assert (local.refusal(), local.closed_with()) == ("replaced", 4409)
        assert moved.welcome["match"] == moved.expect("match")["match"] == local.match["match"]
        with SocketClient(cluster.a) as waking:
            waking.send("hello", token=local.player.token, client="laptop", returning=True)
            assert (waking.refusal(), waking.closed_with()) == ("replaced", 4409)
        for kind in "join_queue", "leave_queue":
            moved.send(kind)
            assert moved.refusal() == "already_playing"
        assert finish(moved, remote)["status"] == "finished"


def test_a_relayed_player_whose_pings_stop_gets_the_grace(cluster):
    with match_across(cluster) as (local, remote), remote.player.connect(ping_ms=100) as dropped:
        dropped.expect("match")
        local.act_sensibly()
        while not 3900 < dropped.expect("match")["turn"]["remaining_ms"] <= 4000:
            pass
        with remote.player.connect() as back:
            assert back.expect("match")["turn"]["remaining_ms"] > 3900
            back.act_fatally()
            assert local.ending()["result"]["causes"][back.seat] == "self"


def test_who_leaves_the_queue_is_not_matched_elsewhere(cluster):
    with (
        Player(cluster.a).connect() as gone,
        Player(cluster.b).connect() as remote,
        Player(cluster.a).connect() as local,
    ):
        gone.join()
        gone.send("leave_queue")
        gone.expect("unqueued")
        pair(remote, local)
        play_steps([local, remote], 1)
        finish(local, remote)
        gone.send("ping")
        gone.expect("pong")


def test_a_bot_saved_on_one_backend_plays_a_classic_client_on_the_other(cluster):
    owner, rival = Player(cluster.b), ClassicUser(cluster.b)
    with via(cluster.a, owner).connect() as bot, rival.connect() as classic:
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
    with host.connect() as local, guest.connect() as remote, SpectatorClient(cluster.b) as spectator:
        spectator.send("follow", channels=[f"room:{code}"])
        spectator.until("changed")
        host.call("POST", f"/rooms/{code}/chat", json={"text": "来"}).raise_for_status()
        spectator.until("changed")
        assert [line["text"] for line in guest.get(f"/rooms/{code}/chat")["lines"]] == ["来"]
        guest.call("PUT", f"/rooms/{code}/seats/1", json={}).raise_for_status()
        for player in guest, host:
            player.call("PUT", f"/rooms/{code}/ready", json={"ready": True}).raise_for_status()
        match_id = remote.expect("match")["match"]
        remote.act({"n": 5})
        while remote.expect("frame")["view"]["you"]["heard"][0] != 5:
            pass
        remote.send("resign", match=match_id)
        while remote.receive()["type"] != "left":
            pass
        remote.join()
        local.send("resign", match=match_id)
        assert local.ending()["result"]["places"][remote.seat] == 3


def test_a_logout_and_a_broadcast_reach_the_other_backend(cluster):
    player = Player(cluster.a)
    with via(cluster.b, player).connect() as client:
        subprocess.run([*KOB, "admin", "broadcast", "你好"], env=cluster.a.environment, check=True)
        assert client.expect("broadcast")["text"] == "你好"
        player.call("POST", "/auth/logout").raise_for_status()
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)


def test_a_remote_bot_keeps_its_seat_and_gets_its_states_across_backends_until_its_token_is_revoked(cluster):
    owner = Player(cluster.a)
    script, token = via(cluster.b, owner), new_token(owner)
    script.token = token["token"]
    with Player(cluster.a).connect() as person, script.connect(client="bot", remote=True) as bot:
        with SocketClient(cluster.a) as tab:
            tab.send("hello", token=owner.token, yields_to_remote=True)
            assert (tab.refusal(), tab.closed_with()) == ("replaced", 4409)
        pair(person, bot)
        assert bot.expect("bot_state")["step"] == 1
        play_steps([person, bot], 1)
        assert bot.expect("bot_state")["state"]["you"] == bot.snakes[bot.seat]
        assert owner.get("/me/activity")["remote"]
        owner.call("DELETE", f"/me/tokens/{token['id']}").raise_for_status()
        assert (bot.refusal(), bot.closed_with()) == ("not_logged_in", 4401)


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
    wait_for(lambda: via(cluster.a, owner).get(f"/league/entries/{entry['id']}")["games"] >= 2, 120)
    counted = "SELECT games, (SELECT count(*) FROM kept_games WHERE entry_id = e.id) FROM league_entries e WHERE id = ?"
    ((games, kept),) = cluster.a.query(counted, entry["id"])
    assert games == kept
    owner.call("DELETE", f"/bots/{bot_id}/league").raise_for_status()


@pytest.mark.parametrize("part", ["redis", "postgres"])
def test_nobody_loses_on_time_while_an_outage_keeps_them_from_their_match(cluster, part):
    daemon, mover = getattr(cluster, part), Player(cluster.a)
    with match_across(cluster) as (local, remote), mover.connect() as leaving, Player(cluster.a).connect() as staying:
        pair(leaving, staying)
        play_steps([leaving, staying], 1)
        if part == "postgres":
            finish(remote, local)
        daemon.kill()
        leaving.close()
        staying.act_sensibly()
        while staying.expect("match")["turn"]:
            pass
        daemon.start()
        wait_for(cluster.b.healthy)
        if part == "redis":
            while local.expect("match")["turn"]:
                pass
            wait_until_resumed(local, remote)
            assert finish(remote, local)["result"]["steps"] == 3
        with via(cluster.b, mover).connect() as back:
            wait_until_resumed(back)
            back.act_sensibly()
            assert back.expect("frame")["turn"]["step"] == 3
            back.act_fatally()
            while not (staying.receive().get("turn") and staying.turn["step"] == 3):
                pass
            staying.act_sensibly()
            assert back.ending()["status"] == "finished"


def test_nobody_loses_on_time_while_a_backend_that_relays_nothing_is_paused(cluster):
    mover = Player(cluster.a)
    with mover.connect() as leaving, Player(cluster.a).connect() as staying:
        pair(leaving, staying)
        play_steps([leaving, staying], 1)
        with paused(cluster.b.service("backend")):  # The player may be trying to come back through it.
            leaving.close()
            staying.act_sensibly()
            while staying.expect("match")["turn"]:
                pass
        with via(cluster.b, mover).connect() as back:
            wait_until_resumed(back)
            back.act_fatally()
            assert back.ending()["result"]["causes"][back.seat] == "self"


def test_players_meet_while_one_backend_has_no_matching_service(cluster):
    with paused(cluster.a.service("matching")), Player(cluster.a).connect() as a, Player(cluster.b).connect() as b:
        a.join()
        b.join()
        match_id = b.expect("match")["match"]
        while (message := a.receive())["type"] == "error":
            assert message["error"]["code"] == "matching_down"
        assert message["match"] == match_id


def test_a_paused_owner_loses_its_matches_and_its_late_result_does_not_count(cluster):
    with match_across(cluster, steps=5) as (local, remote):
        match_id = local.match["match"]
        wait_for(
            lambda: cluster.a.query("SELECT max(last_step) FROM saved_inputs WHERE match_id = ?", match_id) == [(5,)]
        )
        remote.act_fatally()
        remote.act(9)
        remote.refusal()  # So the owner has the fatal move.
        with paused(cluster.a.service("backend")):
            local.act_sensibly()
            assert remote.expect("match")["turn"] is None
        while local.receive()["type"] != "match" or not local.turn or local.turn["remaining_ms"] < 4500:
            pass
        wait_until_resumed(remote)
        ending = finish(remote, local)
    assert ending["result"]["places"][remote.seat] == 1
    assert [local.player.points(), remote.player.points()] == [1497, 1505]


def test_a_stopped_backend_hands_its_matches_over_with_every_step(cluster):
    hero = Player(cluster.a)
    with match_across(cluster, steps=4) as (local, remote), hero.connect() as fighting:
        start_royale(hero, house=["bruiser"])
        last = until(fighting, lambda message: message["step"] == 3)
        losses = cluster.b.log.count("lost its lease")
        assert cluster.a.stop() == 0
        with via(cluster.b, hero).connect() as moved:
            waiting = moved.expect("match")
            assert (waiting["turn"], waiting["step"] >= last["step"]) == (None, True)
            assert until(moved, lambda message: message["type"] == "frame")["step"] == waiting["step"] + 1
            moved.send("resign", match=waiting["match"])
            assert moved.ending()["status"] == "finished"
        with via(cluster.b, local.player).connect() as moved:
            wait_until_resumed(moved, remote)
            assert finish(moved, remote)["result"]["steps"] == 5
    assert cluster.b.log.count("lost its lease") == losses


def test_a_backend_without_redis_may_not_join(cluster, tmp_path):
    alone = Server(tmp_path, KOB_DATABASE_URL=cluster.b.environment["KOB_DATABASE_URL"])
    command = [*KOB, "serve", "--port", str(free_port()), "--data-dir", str(tmp_path)]
    refused = subprocess.run(command, env=alone.environment, capture_output=True, text=True, timeout=90)
    assert refused.returncode == 1
    assert "KOB_REDIS_URL" in refused.stderr
    assert "Traceback" not in refused.stderr
