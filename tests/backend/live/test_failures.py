"""Matches while a service crashes, stalls or restarts. A failure of ours is never a player's loss."""

import time
from contextlib import contextmanager

import psutil
import pytest

from tests.backend.live.test_formation import begin as begin_battle
from tests.backend.live.test_royale import hero_of, until
from tests.backend.live.test_royale import start as start_royale
from tests.support.players import ALWAYS_UP, Player, error_code, finish, pair, play_match, play_steps
from tests.support.server import QUICK, Server, paused, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def module_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("failures"), **QUICK) as running:
        yield running


@pytest.fixture
def server(module_server):
    """A server whose services a test may kill. It has recovered from the test before."""
    wait_for(module_server.healthy)
    return module_server


@contextmanager
def down(server, name):
    """Keep a service down, by killing it while the launcher is suspended."""
    with paused(psutil.Process(server.process.pid)):
        server.kill(name)
        yield
    wait_for(server.healthy)


def saved_steps(server):
    newest = "(SELECT max(id) FROM matches)"
    return server.query(f"SELECT coalesce(max(last_step), 0) FROM saved_inputs WHERE match_id = {newest}")[0][0]


def test_everything_is_there_after_a_restart(own_server):
    winner, loser = Player(own_server), Player(own_server)
    bot_id, match_id = winner.add_bot(), play_match(winner, loser)["id"]
    paths = ["/me", "/ladder", "/matches", f"/bots/{bot_id}", f"/matches/{match_id}/replay"]
    before = [winner.get(path) for path in paths]
    assert own_server.stop() == 0
    own_server.start()
    assert [winner.get(path) for path in paths] == before
    with winner.connect() as client:
        client.send("practice", bot_id=bot_id, house="easy")
        client.expect("match")
        assert client.expect("frame")["turn"]["step"] == 2


@pytest.mark.parametrize("how", ["killed", "stopped"])
def test_an_interrupted_match_resumes_once_both_are_back(server, how):
    players = Player(server), Player(server)
    with players[0].connect() as first, players[1].connect() as second:
        pair(first, second)
        play_steps([first, second], 4)
        if how == "killed":
            wait_for(lambda: saved_steps(server) == 4)
            server.kill("backend")
            wait_for(server.healthy)
        else:
            server.stop()
            server.start()
    with players[0].connect() as back:
        assert back.expect("match")["turn"] is None
        assert back.snakes == first.snakes
        with players[1].connect() as other:
            assert other.expect("match")["turn"] is None
            assert back.expect("match")["turn"]["step"] == other.expect("match")["turn"]["step"] == 5
            finish(back, other)
    assert [player.points() for player in players] == [1505, 1497]


def test_real_time_matches_resume_after_a_crash_without_those_who_have_left(server):
    stayer, late, leaver, onlooker = (Player(server) for _ in range(4))
    with stayer.connect() as first, late.connect() as second, leaver.connect() as third, onlooker.connect() as fourth:
        battle = begin_battle(fourth)["match"]
        start_royale(stayer, late, leaver)
        match = first.expect("match")["match"]
        second.expect("match"), third.expect("match")
        first.act({"move": [1, 1]})
        saved = wait_for(lambda: saved_steps(server))
        third.send("resign", match=match)
        until(third, lambda message: message["type"] == "left")
        server.kill("backend")
    wait_for(server.healthy)
    with stayer.connect() as back, leaver.connect() as free, onlooker.connect() as watching:
        waiting = back.expect("match")
        assert (waiting["turn"], waiting["away"], free.welcome["match"]) == (None, [second.seat], None)
        assert waiting["step"] >= saved
        with late.connect() as other:
            assert back.expect("match")["turn"]["step"] == back.expect("frame")["step"] == waiting["step"] + 1
            other.send("resign", match=match)
            assert back.ending()["result"]["places"][first.seat] == 1
        held = watching.expect("match")
        assert (held["match"], held["turn"]) == (battle, None)
        assert watching.ending()["status"] == "finished"

    def verified_frame(shown):
        record = stayer.get(f"/matches/{shown['match']}/record")
        return stayer.call("POST", "/replays", json=record).json()["frames"][shown["step"]]

    assert verified_frame(held) == held["view"]
    assert hero_of(verified_frame(waiting), first.seat) == hero_of(waiting["view"], first.seat)


def test_an_interrupted_match_whose_player_stays_away_is_void(tmp_path):
    with Server(tmp_path, **QUICK, KOB_RETURN_MS="0") as server:
        players = Player(server), Player(server)
        with players[0].connect() as first, players[1].connect() as second:
            pair(first, second)
            play_steps([first, second], 6)
            server.kill("backend")
        wait_for(server.healthy)
        path = f"/matches/{first.match['match']}"
        wait_for(lambda: players[0].get(path)["status"] == "void")
        assert error_code(players[0].call("GET", f"{path}/replay"), 410) == "match_void"
        assert [player.points() for player in players] == [1500, 1500]


@pytest.mark.parametrize("seconds", [4.6, 6], ids=["just past the deadline", "far past it"])
def test_a_server_that_was_suspended_takes_the_moves_sent_meanwhile_and_gives_the_time_back(server, seconds):
    with Player(server).connect() as first, Player(server).connect() as second:
        pair(first, second)
        play_steps([first, second], 1)
        time.sleep(0.5)
        with paused(server.service("backend")):
            first.act_sensibly()
            time.sleep(seconds)
        assert second.expect("match")["turn"]["step"] == 2
        second.act_sensibly()
        assert second.expect("frame")["turn"]["step"] == 3


@pytest.mark.parametrize("service", ["botrunner", "backend"])
def test_a_bot_that_fails_because_a_restart_wiped_its_memory_does_not_lose(server, service):
    owner, rival = Player(server), Player(server)
    remembering = """
plain_move, first_step = move, None
def move(state):
    global first_step
    first_step = first_step or state["step"]
    assert first_step == 1
    return plain_move(state)
"""
    bot_id = owner.add_bot(owner.get("/languages/python/template")["source"] + remembering)
    with owner.connect() as bot, rival.connect() as person:
        pair(bot, person, bots=(bot_id, None))
        play_steps([person], 5)
        wait_for(lambda: saved_steps(server))
        server.kill(service)
    if service == "backend":  # Otherwise the clock is running.
        wait_for(server.healthy)
    with rival.connect() as back:
        while back.welcome["match"] and (message := back.receive())["type"] != "end":
            if message.get("turn"):
                back.act_sensibly()
    assert owner.get(f"/matches/{bot.match['match']}")["status"] == "void"


def test_a_match_outlives_a_restart_of_the_bot_runner_but_is_void_if_it_stays_down(server):
    owner, rival = Player(server), Player(server)
    with owner.connect() as bot, rival.connect() as person:
        pair(bot, person, bots=(owner.add_bot(), None))
        play_steps([person], 2)
        server.kill("botrunner")
        play_steps([person], 4)
        with down(server, "botrunner"):
            person.act_sensibly()
            assert person.ending()["status"] == "void"
            draft = {"title": "t", "language": "python", "source": ALWAYS_UP}
            assert error_code(owner.call("POST", "/bots", json=draft), 503) == "botrunner_down"
            person.send("practice", house="easy")
            assert person.refusal() == "botrunner_down"
            assert play_match(Player(server), Player(server))["listed"]
    assert [owner.points(), rival.points()] == [1500, 1500]


def test_players_keep_their_place_while_matching_is_down(server):
    with Player(server).connect() as first, Player(server).connect() as second:
        with down(server, "matching"):
            assert "matching" in server.http.get("/healthz").json()["error"]["message"]
            first.join()
            second.join()
            assert first.refusal() == second.refusal() == "matching_down"
        assert first.expect("match")["match"] == second.expect("match")["match"]


def test_while_redaction_is_down_no_new_text_reaches_others(server):
    owner = Player(server)
    with down(server, "sensitiveword"), owner.connect() as client:
        assert error_code(owner.call("POST", "/redact", json={"text": "x"}), 503) == "redaction_down"
        client.send("practice", bot_id=owner.add_bot(title="13800138000"), house="easy")
        assert client.expect("match")["players"][client.seat]["bot"]["title"] is None


def test_players_are_freed_and_told_when_the_database_refuses_their_result(own_server):
    for refused in "UPDATE ON seats", "UPDATE OF status ON matches":  # Only a result, and then any ending.
        own_server.query(
            f"CREATE TRIGGER refuse_{refused.split()[-1]} BEFORE {refused} BEGIN SELECT RAISE(ABORT, 'no'); END"
        )
        with Player(own_server).connect() as first, Player(own_server).connect() as second:
            pair(first, second)
            play_steps([first, second], 4)
            assert finish(first, second)["status"] == "void"
            pair(first, second)


def test_a_match_that_cannot_be_saved_keeps_no_other_unsaved(own_server):
    own_server.query(
        "CREATE TRIGGER refuse BEFORE INSERT ON saved_inputs WHEN new.match_id = 1 BEGIN SELECT RAISE(ABORT, 'no'); END"
    )
    with Player(own_server).connect() as first, Player(own_server).connect() as second:
        for client in first, second:
            client.send("practice", game="flyer")
            client.expect("match")
            client.act("1" * 10)
            client.expect("frame")
        wait_for(lambda: saved_steps(own_server) == 1, seconds=20)
