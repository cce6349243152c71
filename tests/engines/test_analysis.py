"""What both engines share: the checks on a request, and the analysis of a match."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.analysis import play_with_blunder
from games.catalog import GAMES
from games.engine import Engine, EngineError
from games.record import Setup, play_through

SNAKE, GOMOKU = GAMES["snake"], GAMES["gomoku"]
UP, RIGHT, DOWN, LEFT = range(4)
EMPTY_MAP = {"map": "1" * 14 + ("1" + "0" * 12 + "1") * 11 + "1" * 14}
# White answers an open three far away, and black makes five.
IGNORED_THREE = [(7, 7), (6, 6), (7, 8), (6, 8), (7, 6), (0, 0), (7, 5), (7, 4), (7, 9)]


def start(game):
    return game.engine_position(game.start(0, 2, EMPTY_MAP if game is SNAKE else {}))


def in_turn(points):
    return [[None, list(point)] if index % 2 else [list(point), None] for index, point in enumerate(points)]


def analyse(game, inputs):
    return Engine(game.name).analyse(start(game), inputs)


def test_a_move_into_a_wall_is_decisive_and_the_better_move_is_safe():
    analysis = analyse(SNAKE, [[UP, DOWN], [UP, DOWN], [LEFT, DOWN]])
    decisive = analysis["decisive"]
    assert (decisive["step"], decisive["seat"], decisive["played"]) == (3, 0, LEFT)
    assert decisive["better"] in (UP, RIGHT)
    assert [step["step"] for step in analysis["steps"]] == [1, 2, 3]
    choice = analysis["steps"][2]["seats"][0]
    assert (choice["mistake"], choice["played"]["proof"], len(choice["played"]["line"])) == ("blunder", "loss", 1)


def test_a_draw_has_no_decisive_move():
    assert analyse(SNAKE, [[UP, DOWN], [LEFT, RIGHT]])["decisive"] is None


def test_a_timeout_is_decisive_with_no_action():
    decisive = analyse(SNAKE, [[UP, DOWN], [UP, None]])["decisive"]
    assert (decisive["step"], decisive["seat"], decisive["played"]) == (2, 1, None)
    assert decisive["better"] in (DOWN, LEFT)


def test_the_decisive_move_comes_before_the_forced_win_and_every_proven_line_ends_as_it_says():
    inputs = in_turn([(7, 7), (6, 7), (0, 14), (6, 8), (0, 0), (6, 6), (14, 0), (6, 5), (6, 4), (6, 9)])
    analysis = analyse(GOMOKU, inputs)
    assert analysis["decisive"]["seat"] == 0
    assert analysis["decisive"]["step"] <= 7
    assert [(step["winner"], step["chance"]) for step in analysis["steps"][7:]] == [(1, 0)] * 3
    for index, step in enumerate(analysis["steps"]):
        seat = index % 2
        assert step["seats"][1 - seat] is None
        for rating in (step["seats"][seat]["played"], step["seats"][seat]["best"]):
            assert (0 < rating["chance"] < 1) == (rating["proof"] is None)
            if rating["proof"]:
                *_, end = play_through(GOMOKU, Setup(seed=0, seats=2), inputs[:index] + rating["line"])
                assert GOMOKU.result(end).places[seat] == (1 if rating["proof"] == "win" else 2)


@pytest.mark.parametrize("last", [["resign", None], [None, "resign"]], ids=["in turn", "out of turn"])
def test_resigning_is_decisive_in_turn_or_out_of_it(last):
    analysis = analyse(GOMOKU, [*in_turn([(7, 7), (6, 7)]), last])
    decisive = analysis["decisive"]
    assert (decisive["step"], decisive["seat"], decisive["played"]) == (3, last.index("resign"), "resign")


def test_resigning_a_lost_match_is_not_blamed():
    inputs = [*in_turn(IGNORED_THREE[:7]), [None, "resign"]]
    assert analyse(GOMOKU, inputs)["decisive"]["step"] <= 6


@pytest.mark.slow
def test_a_planted_blunder_is_named():
    planted = next(filter(None, (play_with_blunder(SNAKE, seed) for seed in range(20))))
    assert planted.named


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda engine: engine.analyse(start(SNAKE), [[UP, DOWN]]), "the match has not ended"),
        (lambda engine: engine.move(start(SNAKE), 0, [[LEFT, DOWN]]), "that seat is not to move"),
        (lambda engine: engine.frames(start(SNAKE), [[LEFT, DOWN], [UP, DOWN]]), "go on after the match has ended"),
        (lambda engine: engine.frames(start(SNAKE), [[4, DOWN]]), "a move is not legal"),
        (lambda engine: engine.frames(start(SNAKE), [["resign", DOWN]]), "a move is not legal"),
        (lambda engine: engine.frames(start(SNAKE), [[UP]]), "not"),
        (lambda engine: engine.frames(start(SNAKE)[:50]), "the position is not valid"),
        (lambda engine: engine.frames([0] * 5000), "too long"),
    ],
)
def test_a_bad_request_is_refused_and_the_engine_goes_on(call, error):
    engine = Engine("snake")
    with pytest.raises(EngineError, match=error):
        call(engine)
    assert engine.frames(start(SNAKE))[0]["acting"] == [0, 1]


def test_threads_get_the_same_answers():
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: Engine("snake").ratings(start(SNAKE), 0), range(3)))
    assert answers[0] == answers[1] == answers[2] != []


LIMITED_SCRIPT = """
import resource, threading
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2)
from games import engine as module
engine, used = module.Engine("gomoku"), threading.Event()
def outlive_the_script():
    engine.frames([0, 0])
    used.set()
    threading.Event().wait()
threading.Thread(target=outlive_the_script, daemon=True).start()
used.wait()
print(engine.move([0, 1, 7, 7], 1))
"""


def test_a_script_under_a_limit_on_address_space_gets_the_same_move_and_exits_quietly():
    done = subprocess.run([sys.executable, "-c", LIMITED_SCRIPT], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{Engine('gomoku').move([0, 1, 7, 7], 1)}\n", "")
