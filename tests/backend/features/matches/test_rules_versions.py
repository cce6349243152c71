"""A release that changes a game's rules still replays, verifies and resumes the matches of the release before."""

import json
import subprocess

from tests.support.players import Player, error_code, finish, pair, play_match, play_steps
from tests.support.server import KOB, wait_for

# Every process of the server imports this at start. Under rules 2 a seed gives another map.
NEXT_RELEASE = """
from games.snake.game import Snake

class First(Snake):
    rules, earlier_versions, start = 1, (), Snake.start

Snake.rules, Snake.earlier_versions = 2, (First(),)
Snake.start = lambda self, seed, seats, options: First.start(self, seed ^ 1, seats, options)
"""


def test_matches_keep_the_rules_that_they_began_under(own_server, tmp_path):
    one, other = Player(own_server), Player(own_server)
    bot_id, finished = one.add_bot(), play_match(one, other)["id"]
    trial = {"match": finished, "seat": 0, "step": 3}

    def replay_and_trial():
        tried = one.call("POST", f"/bots/{bot_id}/try", json=trial).raise_for_status().json()
        return one.get(f"/matches/{finished}/replay"), tried["move"]["answer"]

    before = replay_and_trial()
    with one.connect() as first, other.connect() as second:
        pair(first, second)
        play_steps([first, second], 4)
        own_server.stop()
    (tmp_path / "sitecustomize.py").write_text(NEXT_RELEASE)
    own_server.environment["PYTHONPATH"] = f"{tmp_path}:{own_server.environment.get('PYTHONPATH', tmp_path)}"
    own_server.start()

    with one.connect() as back, other.connect() as also_back:
        for client in back, also_back:
            while not client.expect("match")["turn"]:
                pass
        assert (back.match["scene"], back.snakes) == (first.match["scene"], first.snakes)
        resumed = finish(back, also_back)["id"]
    assert replay_and_trial() == before
    records = [one.get(f"/matches/{each}/record") for each in (finished, resumed, play_match(one, other)["id"])]
    assert [record["rules"] for record in records] == [1, 1, 2]
    assert all(one.call("POST", "/replays", json=record).status_code == 200 for record in records)
    (file := tmp_path / "records.json").write_text(json.dumps(records))
    verified = subprocess.run([*KOB, "verify", file], env=own_server.environment, capture_output=True, text=True)
    assert verified.stdout == "3 of 3 records agree with the rules.\n"


def test_matches_under_the_rules_of_a_later_release_are_refused_or_void(own_server):
    one, other = Player(own_server), Player(own_server)
    finished = play_match(one, other)["id"]
    with one.connect() as first, other.connect() as second:
        pair(first, second)
        play_steps([first, second], 2)
        own_server.stop()
    own_server.query("UPDATE matches SET rules = 99")
    own_server.start()
    assert error_code(one.call("GET", f"/matches/{finished}/replay"), 422) == "bad_record"
    wait_for(lambda: one.get(f"/matches/{first.match['match']}")["status"] == "void", 10)
