"""The HTTP contract: seats, errors, house bots and the runner's life."""

import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from botrunner.builds import BuildCache
from botrunner.models import MAX_SOURCE_BYTES, Program
from games.catalog import GAMES
from tests.botrunner.service import ROOT, Service, eventually, gone, java, python, question

SNAKE = GAMES["snake"]
OPENING = SNAKE.bot_input(SNAKE.start(1, 2, {}), 0)
EASY = {"game": "snake", "name": "easy"}
COUNTER = python("moves = []\ndef move(state):\n    moves.append(state)\n    return len(moves)")


def test_calls_need_the_token(runner):
    assert runner.http.get("/abilities", headers={"Authorization": "Bearer wrong"}).status_code == 401


def test_each_seat_has_its_own_state_until_released(runner):
    first, second = question(COUNTER, {"step": 1}), question(COUNTER, {"step": 1})
    again = first | {"bot": None, "state": {"step": 2}}
    runner.decide(first)
    assert [decision["answer"] for decision in runner.decide(again, second)] == [2, 1]
    runner.release(first["key"], second["key"], "never seen")
    assert runner.ask(again).status_code == 409
    assert runner.bots() == []


def test_only_the_first_move_has_extra_time(runner):
    assert [d["limit_ms"] for d in runner.play(COUNTER, {"step": 1}, {"step": 2}, time_ms=500)] == [2500, 500]


def test_a_repeated_question_gets_the_same_decision(runner):
    seat = question(COUNTER, {"step": 1})
    with ThreadPoolExecutor() as pool:
        decisions = list(pool.map(runner.decide, [seat] * 3))
    assert decisions == [runner.decide(seat | {"bot": None})] * 3
    assert runner.decide(seat | {"state": {"step": 2}})[0]["answer"] == 2
    runner.release(seat["key"])


def test_a_fault_is_remembered_though_the_process_is_gone(runner):
    seat = question(python("def move(state): 1 / 0"))
    assert runner.decide(seat) == runner.decide(seat | {"bot": None})
    assert runner.ask(seat | {"bot": None, "state": {"step": 2}}).status_code == 409


def test_another_bot_takes_the_seat_over(runner):
    seat = question(COUNTER)
    runner.decide(seat)
    assert runner.decide(seat | {"bot": python("def move(state): return 'new'")})[0]["answer"] == "new"
    assert len(runner.bots()) == 1
    runner.release(seat["key"])


def test_a_refused_call_moves_no_bot(runner):
    response = runner.ask(question(COUNTER), question(None, key="stranger"))
    assert (response.status_code, "stranger" in response.json()["detail"]) == (409, True)
    assert runner.bots() == []


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ({"language": "cobol", "source": ""}, "no language"),
        (python("#" + "蛇" * (MAX_SOURCE_BYTES // 3 + 1)), "256 KB"),
        ({"game": "snake", "name": "nobody"}, "no house bot"),
        ({"game": "chess", "name": "easy"}, "no house bot"),
    ],
    ids=["language", "size", "house bot", "game"],
)
def test_an_impossible_bot_is_refused(runner, bot, complaint):
    response = runner.ask(question(bot))
    assert (response.status_code, complaint in response.json()["detail"]) == (422, True)
    assert runner.http.post("/compile", json=bot).status_code == 422


def test_an_unknown_game_is_refused(runner):
    response = runner.ask(question(COUNTER, game="chess"))
    assert (response.status_code, "no game" in response.json()["detail"]) == (422, True)


def test_house_bots_answer_as_their_functions_do(runner):
    for name, bot in SNAKE.house_bots.items():
        later = OPENING | {"step": 2}
        decisions = runner.play({"game": "snake", "name": name}, OPENING, later)
        assert [decision["answer"] for decision in decisions] == [bot(OPENING), bot(later)]


def test_a_house_bots_failure_is_ours_and_passes(runner):
    assert runner.ask(question(EASY, {"no": "board"})).status_code == 503
    for child in runner.descendants():
        if "spawn_main" in " ".join(child.cmdline()):
            child.kill()
    eventually(lambda: runner.ask(question(EASY, OPENING)).status_code == 200)


@pytest.mark.parametrize(("language", "file"), [("python", "bot.py"), ("java", "Bot.java")])
def test_the_template_beats_the_easy_house_bot(runner, language, file):
    runner.require(language)
    bot = {"language": language, "source": (ROOT / "games/snake/templates" / file).read_text()}
    wins = 0
    for seed in range(5):
        position, key = SNAKE.start(seed, 2, {}), f"template-{seed}"
        while not (result := SNAKE.result(position)):
            (decision,) = runner.decide(question(bot, SNAKE.bot_input(position, 0), key))
            action = SNAKE.bot_action(decision["answer"])
            assert SNAKE.check(position, 0, action) is None, decision
            position = SNAKE.step(position, [action, SNAKE.house_bots["easy"](SNAKE.bot_input(position, 1))])
        runner.release(key)
        wins += result.places == (1, 2)
    assert wins >= 3


def test_an_idle_process_is_ended():
    with Service(idle_seconds=0.2) as runner:
        seat = question(COUNTER)
        runner.require().decide(seat)
        eventually(lambda: not runner.descendants())
        assert runner.ask(seat | {"bot": None}).status_code == 409


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_stopping_leaves_no_process_and_no_folder(stop):
    with Service() as runner:
        runner.require().decide(question(COUNTER), question(EASY, OPENING))
        processes = runner.descendants()
        workspace = Path(runner.bots()[0].cmdline()[-1]).parents[1]
        assert (workspace / "builds").exists()
        runner.process.send_signal(stop)
        runner.process.wait()
        eventually(lambda: all(map(gone, processes)))
        assert not workspace.exists()


def test_without_isolation_only_house_bots_play(tmp_path):
    with Service(isolation="bubblewrap", environment={"PATH": str(tmp_path)}) as runner:
        assert runner.abilities["isolation"] is None
        assert "bubblewrap: it is not installed" in runner.abilities["problem"]
        assert runner.http.post("/compile", json=COUNTER).status_code == 503
        assert runner.ask(question(COUNTER)).status_code == 503
        assert runner.move(EASY, OPENING)["answer"] in range(4)


def test_a_bare_host_falls_back_to_landlock_and_says_how_to_get_each_toolchain(tmp_path):
    (tmp_path / "apt-get").touch(0o755)
    (tmp_path / "java").touch(0o755)
    with Service(environment={"PATH": str(tmp_path), "JAVA_HOME": ""}) as runner:
        assert runner.require().abilities["isolation"] == "landlock"
        found = {known["name"]: (known["available"], known["install"]) for known in runner.abilities["languages"]}
        assert found["java"] == (False, "sudo apt-get install default-jdk-headless")
        assert found["javascript"] == (False, "sudo apt-get install nodejs")
        assert found["cpp"] == (False, "sudo apt-get install g++")
        assert runner.http.post("/compile", json=java("class B {}")).status_code == 503


def test_the_cache_drops_the_least_recently_used(tmp_path):
    cache = BuildCache(tmp_path / "builds", capacity=250_000)
    first, second, third = (Program(language="python", source=name) for name in "abc")
    cache.put(first, b"1" * 100_000)
    cache.put(second, b"2" * 100_000)
    cache.get(first)
    cache.put(third, b"3" * 100_000)
    assert [cache.get(program) for program in (first, second, third)] == [b"1" * 100_000, None, b"3" * 100_000]
    assert len(list((tmp_path / "builds").iterdir())) == 2
