"""On a runner with room for one test run and one trial, work waits, shows its place, and can be cancelled."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from games.catalog import GAMES
from games.simulation import simulate
from tests.support.players import ALWAYS_UP, Player, play_match
from tests.support.server import QUICK, Server, free_port, wait_for
from tests.support.waiting import SLEEPING, hold_a_test_run, open_request, slow_bot


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    small = {"KOB_BOTRUNNER_MAX_PROCESSES": "4", "KOB_BOTRUNNER_MAX_SERIES": "1", "KOB_METRICS_PORT": str(free_port())}
    with Server(tmp_path_factory.mktemp("server"), **QUICK, **small) as running:
        yield running


def places(player):
    return [(each["kind"], each["place"]) for each in player.get("/waiting")]


def metric(server, name):
    text = httpx.get(f"http://127.0.0.1:{server.environment['KOB_METRICS_PORT']}/metrics", trust_env=False).text
    return next(float(line.split()[-1]) for line in text.splitlines() if line.startswith(name))


def test_test_runs_wait_in_line_and_one_whose_author_has_gone_makes_way(server):
    players = first, second, third = [Player(server) for _ in range(3)]
    bots = second.add_bot(ALWAYS_UP), third.add_bot(ALWAYS_UP)
    with ExitStack() as stack:
        running, cancelling, patient = (stack.enter_context(player.connect()) for player in players)
        match_id = hold_a_test_run(running, first)
        cancelling.send("test_run", bot_id=bots[0], house="easy")
        wait_for(lambda: places(second) == [("test_run", 1)])
        patient.send("test_run", bot_id=bots[1], house="easy")
        wait_for(lambda: places(third) == [("test_run", 2)])
        assert metric(server, 'kob_queue_waiting{class="test_run"}') == 2
        patient.send("ping")
        patient.expect("pong")

        cancelling.send("leave_queue")
        cancelling.expect("unqueued")
        wait_for(lambda: (places(second), places(third)) == ([], [("test_run", 1)]))
        running.close()
        patient.expect("match")
        wait_for(lambda: first.get(f"/matches/{match_id}")["status"] != "running")
        assert first.get(f"/matches/{match_id}")["status"] == "stopped"
        assert second.get("/me/activity")["match"] is None
    assert metric(server, 'kob_queue_wait_seconds_sum{class="test_run"}') > 1


def test_a_burst_of_trials_holds_up_nobody_else_and_ends_when_its_caller_hangs_up(server):
    greedy, other = Player(server), Player(server)
    position = {"match": play_match(greedy, other)["id"], "seat": 0, "step": 2}
    sleeping, quick = greedy.add_bot(SLEEPING), other.add_bot(ALWAYS_UP)
    with ExitStack() as burst:
        for _ in range(30):
            burst.enter_context(open_request(greedy, "POST", f"/bots/{sleeping}/try", position))
        wait_for(lambda: metric(server, 'kob_queue_waiting{class="trial"}') > 25)
        assert other.call("POST", f"/bots/{quick}/try", json=position).json()["move"]["answer"] == "up"
        assert metric(server, 'kob_queue_waiting{class="trial"}') > 20
        assert places(greedy) == [("trial", 1)]
    wait_for(lambda: not places(greedy), seconds=20)
    assert metric(server, 'kob_queue_wait_seconds_count{class="trial"}') < 20


def test_a_save_whose_caller_hangs_up_in_line_stores_nothing(server):
    author = Player(server)
    source = author.get("/languages/cpp/template")["source"]
    with ExitStack() as saves:
        for number in range(6):
            draft = {"title": "t", "language": "cpp", "source": f"{source}// {number}"}
            saves.enter_context(open_request(author, "POST", "/bots", draft))
        wait_for(lambda: metric(server, 'kob_queue_waiting{class="save"}') == 5)
        author.add_bot(ALWAYS_UP)  # A Python save does not wait behind them.
        assert places(author) == [("save", 1)]
    wait_for(lambda: not metric(server, 'kob_queue_running{class="save"}'))
    assert len(author.get("/bots")) < 5


@pytest.mark.parametrize("kind", ["replay", "redaction"])
def test_one_callers_long_requests_do_not_hold_up_anothers(server, kind):
    path, body = "/redact", json.dumps({"text": "Call Heron on 13800138000. " * 700}).encode()
    if kind == "replay":
        path, body = "/replays", simulate(GAMES["royale"], 1, ["easy-scatter", "easy-tamer"]).model_dump_json().encode()
    greedy, other = Player(server), Player(server)
    with ExitStack() as burst:
        for _ in range(30):
            burst.enter_context(open_request(greedy, "POST", path, body))
        wait_for(lambda: metric(server, f'kob_queue_waiting{{class="{kind}"}}') > 20)
        headers = {"Authorization": f"Bearer {other.token}", "Content-Type": "application/json"}
        assert server.http.post(f"/api/v1{path}", content=body, headers=headers).status_code == 200
        assert places(greedy) == [(kind, 1)]
    wait_for(lambda: not places(greedy), seconds=20)
    assert "Traceback" not in server.log


def test_a_duel_shows_its_place_while_the_runner_is_full(server):
    def start_duel(player):
        easy = next(each["id"] for each in player.get("/league")["items"] if each["house"] == "easy")
        return f"/duels/{player.call('POST', f'/bots/{bots[player]}/duels', json={'opponent': easy}).json()['id']}"

    first, second = Player(server), Player(server)
    bots = {first: slow_bot(first), second: second.add_bot(ALWAYS_UP)}
    holding = start_duel(first)
    wait_for(lambda: metric(server, 'kob_queue_running{class="duel"}') == 1)
    waiting = start_duel(second)
    place = wait_for(lambda: second.get(waiting)["waiting"])["place"]
    assert (first.get(holding)["waiting"], place) == (None, 1)
    first.call("POST", f"{holding}/stop")
    wait_for(lambda: second.get(waiting)["status"] == "finished")


def test_thirty_test_runs_at_once_all_finish(server):
    def run_test(player):
        with player.connect() as socket:
            socket.send("test_run", bot_id=player.add_bot("def move(state):\n    return 'left'\n"), house="easy")
            while (message := socket.receive())["type"] != "end":
                assert message["type"] != "error", message
            return message["match"]["status"]

    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(run_test, [Player(server) for _ in range(30)])) == ["finished"] * 30
