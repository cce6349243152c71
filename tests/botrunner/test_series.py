"""POST /series."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psutil
import pytest

from botrunner.models import SeriesGame
from games.catalog import GAMES
from games.record import replay
from games.series import seed_and_seat
from tests.botrunner.service import (
    ISOLATIONS,
    REPLY_CHANNEL,
    ROOT,
    Service,
    command_line,
    cpp,
    eventually,
    gone,
    java,
    javascript,
    python,
)

pytestmark = pytest.mark.timeout(700)  # A series gets a small share beside the other tests.
SNAKE = GAMES["snake"]
EASY, MEDIUM = ({"game": "snake", "name": name} for name in ("easy", "medium"))
UP = python("def move(state): return 'up'")
SLEEPER = python("import time\ndef move(state): time.sleep(60)")
SLOW = python("import time\ndef move(state):\n    time.sleep(0.2)\n    return 'up'")


def series(first, second, stop, **more):
    return {"game": "snake", "bots": [first, second], "seed": 7, "stop": stop, **more}


def play(runner, *arguments, **more):
    response = runner.http.post("/series", json=series(*arguments, **more)).raise_for_status()
    assert response.headers["content-type"] == "application/x-ndjson"
    return [SeriesGame.model_validate_json(line) for line in response.iter_lines()]


def test_games_follow_the_seed_and_the_rules(runner):
    games = play(runner, python("def move(state):\n    print(state['step'])\n    return 'up'"), MEDIUM, 5)
    assert [(game.record.setup.seed, game.seat) for game in games] == [seed_and_seat(7, index) for index in range(5)]
    for game in games:
        replay(SNAKE, game.record)
        assert [game.record.players[seat].name for seat in (game.seat, 1 - game.seat)] == ["A", "B"]
        steps = range(1, len(game.record.inputs) + 1)
        assert [(move.step, move.prints) for move in game.logs[game.seat]] == [(n, f"{n}\n") for n in steps]
        assert game.logs[1 - game.seat] == []
    eventually(lambda: not runner.bots())


def test_each_state_arrives_whole_whatever_the_bot_did_to_the_last(runner):
    bot = python("import json\ndef move(s):\n    print(json.dumps(s))\n    s['walls'][0].clear()\n    return 'up'")
    for game in play(runner, bot, bot, 4):
        for seat, log in enumerate(game.logs):
            expected = [json.dumps(SNAKE.bot_input(state, seat)) + "\n" for state in replay(SNAKE, game.record)[:-1]]
            assert [move.prints for move in log] == expected


@pytest.mark.parametrize(
    "source",
    [
        "import threading\ndef f():\n    while True: pass\nthreading.Thread(target=f).start()\nmove = lambda s: 0",
        f"import os\ndef move(state):\n    os.write({REPLY_CHANNEL}, b'{{\"answer\":0}}\\n')\n    while True: pass",
    ],
    ids=["second thread", "early reply"],
)
def test_a_bot_is_stopped_while_its_opponent_still_thinks(runner, source):
    with runner.http.stream("POST", "/series", json=series(python(source), SLEEPER, 1000)):

        def one_sleeps_and_one_is_stopped():
            with suppress(psutil.NoSuchProcess):
                before = sorted(bot.status() for bot in runner.bots())
                time.sleep(0.2)
                return before == sorted(bot.status() for bot in runner.bots()) == ["sleeping", "stopped"]

        eventually(one_sleeps_and_one_is_stopped)
    eventually(lambda: not runner.bots())


def test_a_series_can_be_taken_in_parts(runner):
    part, whole = ([(game.index, game.record) for game in play(runner, EASY, MEDIUM, 5, start=n)] for n in (3, 0))
    assert part == whole[3:]
    assert play(runner, EASY, MEDIUM, 3, start=3) == []


@pytest.mark.parametrize(
    ("source", "fault", "cause"),
    [
        ("def move(:", "crash", "does not compile"),
        ("def move(state): 1 / 0", "crash", "ZeroDivisionError"),
        ("def move(state): return 'sideways'", "invalid", "a move is"),
        ("def move(state): pass", "invalid", "a move is"),
    ],
)
def test_a_fault_loses_each_game(runner, source, fault, cause):
    games = play(runner, python(source), EASY, 2)
    assert len(games) == 2
    for game in games:
        replay(SNAKE, game.record)
        (move,) = game.logs[game.seat]
        assert (move.fault, cause in move.detail) == (fault, True)
        assert (game.record.players[game.seat].fault, game.record.result.places[game.seat]) == (fault, 2)


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"bots": [EASY, {"game": "snake", "name": "nobody"}]},
        {"bots": [EASY, {"game": "chess", "name": "easy"}]},
        {"bots": [{"language": "cobol", "source": ""}, EASY]},
        {"start": 3},
    ],
    ids=json.dumps,
)
def test_an_impossible_series_is_refused_before_it_starts(runner, change):
    assert runner.http.post("/series", json=series(EASY, EASY, 2) | change).status_code == 422


def test_without_isolation_only_house_bots_play_a_series(tmp_path):
    with Service(isolation="bubblewrap", environment={"PATH": str(tmp_path)}) as runner:
        assert runner.http.post("/series", json=series(UP, EASY, 2)).status_code == 503
        assert len(play(runner, EASY, EASY, 2)) == 2


def counting(place, imports=""):
    count = f"{place}.seen = getattr({place}, 'seen', 0) + 1"
    return python(f"{imports}\ndef move(state):\n    {count}\n    print({place}.seen)\n    return 0")


COUNTERS = {
    "python global": counting("move"),
    "python library": counting("math", "import math"),
    "python library class": counting("json.JSONEncoder", "import json"),
    "python builtins": counting("builtins", "import builtins"),
    "python file": python(
        "def move(s):\n    with open('input.txt', 'a') as f: f.write('x'); print(f.tell()); return 0"
    ),
    "java": java("""class B { static int seen; int move(kob.State state) {
        System.setProperty("seen", "" + (Integer.getInteger("seen", 0) + 1));
        System.out.println(Math.max(++seen, Integer.getInteger("seen"))); return 0; } }"""),
    "javascript": javascript("function move() { console.log(Math.seen = (Math.seen ?? 0) + 1); return 0; }"),
    "cpp": cpp('#include <cstdio>\nint seen; int move(kob::State) { std::printf("%d\\n", ++seen); return 0; }'),
}


@pytest.mark.parametrize("name", COUNTERS)
def test_nothing_of_one_game_reaches_the_next(runner, name):
    bot = COUNTERS[name]
    games = play(runner.require(bot["language"]), bot, bot, 3)
    moves = [move for game in games for log in game.logs for move in log]
    assert len(moves) >= 6
    assert [move.prints for move in moves] == [f"{move.step}\n" for move in moves]


@pytest.mark.parametrize("holder", ["move", "random"])
def test_memory_does_not_pile_up(runner, holder):
    bot = python(f"import random\ndef move(state): return 0\n{holder}.table = bytes(150 * 2**20)")
    assert [game.record.players[game.seat].fault for game in play(runner, bot, EASY, 6)] == [None] * 6


@pytest.mark.parametrize("isolation", ISOLATIONS)
def test_a_series_plays_in_the_sandbox(isolation, data_folder):
    with Service(isolation=isolation, hidden=data_folder) as runner:
        games = play(runner.require(), UP, python(f"def move(state): open('{data_folder}/secret'); return 0"), 2)
    assert [[player.fault for player in game.record.players] for game in games] == [[None, "crash"], ["crash", None]]


@pytest.mark.parametrize(("language", "file"), [("java", "Bot.java"), ("javascript", "bot.js"), ("cpp", "bot.cpp")])
def test_the_templates_play_alike(runner, language, file):
    templates = ROOT / "games/snake/templates"
    template = {"language": language, "source": (templates / file).read_text()}
    bots = python((templates / "bot.py").read_text()), template
    expected, found = ([game.record for game in play(runner.require(language), bot, EASY, 4)] for bot in bots)
    assert found == expected
    assert not any(player.fault for record in found for player in record.players)


def test_series_wait_for_a_slot_and_hanging_up_leaves_the_worker_warm():
    with Service(max_series=1) as runner, ExitStack() as second_call:
        with runner.require().http.stream("POST", "/series", json=series(SLOW, EASY, 1000)):
            eventually(runner.bots)
            (bot,) = runner.bots()
            second = second_call.enter_context(runner.http.stream("POST", "/series", json=series(UP, EASY, 2)))
            lasting = {child for child in runner.descendants() if "multiprocessing" in command_line(child)}
            assert runner.move(UP)["answer"] == "up"
            assert runner.bots() == [bot]
        assert len(list(second.iter_lines())) == 2
        eventually(lambda: set(runner.descendants()) == lasting)

        for child in lasting:
            if child.ppid() != runner.process.pid:
                child.kill()
                eventually(lambda child=child: not child.is_running())
        assert len(play(runner, UP, EASY, 2)) == 2


def test_logs_can_be_kept_to_the_first_bots_losses(runner):
    games = play(runner, UP, python("def move(state): return 'left'"), 8, logs="first_bot_losses")
    lost = [game.record.result.places[game.seat] > game.record.result.places[1 - game.seat] for game in games]
    assert set(lost) == {True, False}
    assert [[bool(log) for log in game.logs] for game in games] == [[each, each] for each in lost]


@pytest.mark.parametrize(("seconds", "least_share"), [(0.008, 0.1), (0.3, 0.5)])
def test_a_sleeper_is_charged_for_its_sleep_and_its_opponent_is_not(runner, seconds, least_share):
    """On a busy host, a short sleep is often over before the runner gets to sample it."""
    sleeper = python(f"import time\ndef move(state):\n    time.sleep({seconds})\n    return 'up'")
    _, *games = play(runner, sleeper, UP, 1 + round(0.5 / seconds))  # The first game includes the start.
    slept_ms = sum(len(game.record.inputs) for game in games) * seconds * 1000
    charged, opponent = (sum(game.wall_ms[game.seat ^ side] for game in games) for side in (0, 1))
    assert charged > slept_ms * least_share
    assert opponent < charged


def test_a_bot_that_the_host_kills_ends_the_stream_and_is_not_at_fault(runner):
    runner.compile(SLOW)  # So that neither its check nor an earlier test's bot is taken for it.
    eventually(lambda: not runner.bots())
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play, runner, SLOW, EASY, 1000)
        eventually(lambda: any(bot.status() == psutil.STATUS_SLEEPING for bot in runner.bots()))
        runner.bots()[0].kill()
    assert len(playing.result()) < 1000
    assert not any(player.fault for game in playing.result() for player in game.record.players)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_no_series_outlives_the_runner(stop):
    with Service() as runner, runner.require().http.stream("POST", "/series", json=series(SLOW, EASY, 1000)):
        eventually(runner.bots)
        processes = runner.descendants()
        runner.process.send_signal(stop)
        runner.process.wait()
        eventually(lambda: all(map(gone, processes)))
