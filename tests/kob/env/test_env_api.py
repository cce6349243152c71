"""The environments under PettingZoo's and Gymnasium's own tests, and their handling of mistakes."""

import copy
import pickle
import subprocess
import sys
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo import test as suite
from pettingzoo.utils.conversions import parallel_to_aec

import kob.env

# PettingZoo advises against its own convention for masks in all but its own games, and passes an unknown option.
pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:reset.. ignores {'options'}",
)
IDS = ["kob/Snake-v0", "kob/Gomoku-v0"]


def snake_in_turns(**options):
    return parallel_to_aec(kob.env.snake(**options))


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_snake_passes_the_parallel_tests():
    assert isinstance(kob.env.snake(), ParallelEnv)
    suite.parallel_api_test(kob.env.snake())
    suite.parallel_seed_test(kob.env.snake)


@pytest.mark.filterwarnings("ignore:Observation numpy array is all zeros")  # White's view of the empty board.
@pytest.mark.parametrize("make", [snake_in_turns, kob.env.gomoku, partial(kob.env.gomoku, openings=True)])
def test_both_pass_the_aec_tests(make):
    assert isinstance(make(), AECEnv)
    suite.api_test(make())
    suite.seed_test(make)
    suite.render_test(make)


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("name", IDS)
def test_the_single_agent_form_passes_gymnasiums_checks(name, seat):
    check_env(gymnasium.make(name, seat=seat).unwrapped)


@pytest.mark.parametrize("name", IDS)
def test_vector_environments_play_many_episodes(name):
    envs = gymnasium.make_vec(name, 3, opponent="house:Medium")
    seen, _ = envs.reset(seed=1)
    ends = 0
    for _ in range(40):
        seen, _, over, _, _ = envs.step(seen["action_mask"].argmax(axis=1))
        ends += over.sum()
    assert ends >= 3


def test_a_seed_fixes_all_later_episodes():
    def maps(seed):
        env = kob.env.snake()
        return [env.reset(seed=each)[0]["player_0"]["observation"].tobytes() for each in (seed, None, None)]

    assert maps(5) == maps(np.int64(5))
    assert len({*maps(5), *maps(6)}) == 6
    assert maps(None) != maps(None)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(clone):
    env = kob.env.SingleAgentEnv("snake", seat=0)
    env.reset(seed=3)
    other = clone(env)
    assert data_equivalence(env.step(0), other.step(0))
    assert data_equivalence(env.reset(), other.reset())


def test_changing_an_observation_changes_no_other():
    env = kob.env.snake()
    first = env.reset(seed=0)[0]
    before = copy.deepcopy(first)
    for array in first["player_0"].values():
        array[...] = 7
    assert data_equivalence(first["player_1"], before["player_1"])
    assert data_equivalence(env.reset(seed=0)[0], before)


@pytest.mark.parametrize("action", [-1, 4, 1.0, "up", None, [0], np.array([0, 1])])
def test_an_action_outside_the_space_is_refused_and_changes_nothing(action):
    env = kob.env.snake()
    env.reset()
    with pytest.raises(ValueError, match="from 0 to 3"):
        env.step({"player_0": 0, "player_1": action})
    assert env.bot_state("player_0")["step"] == 1


def test_an_opponent_may_answer_with_any_array():
    env = kob.env.SingleAgentEnv("gomoku", seat=1, opponent=lambda state: np.argwhere(np.array(state["board"]) == 0)[3])
    env.reset(seed=0)
    assert env.bot_state()["stones"] == [[0, 3]]


def test_other_mistakes_are_named(tmp_path):
    env = kob.env.snake(render_mode="ansi")
    for early in (env.render, partial(env.step, {}), partial(kob.env.gomoku().step, 0)):
        with pytest.raises(ResetNeeded):
            early()
    with pytest.raises(ValueError, match="182 digits"):
        env.reset(options={"map": "101"})
    with pytest.warns(UserWarning, match="only option is 'map'"):
        env.reset(options={"walls": ""})
    with pytest.raises(ValueError, match="none for 'player_1'"):
        env.step({"player_0": 0})
    with pytest.raises(RuntimeError, match="finished episode"):
        env.save_record(tmp_path / "early.json")
    env.step({"player_0": 2, "player_1": 0})
    with pytest.raises(ResetNeeded):
        env.step({"player_0": 0, "player_1": 0})
    for options, message in [
        ({"game": "flyer"}, "snake or gomoku"),
        ({"opponent": "best"}, "try easy, medium"),
        ({"seat": 2}, "0, 1 or None"),
        ({"render_mode": "window"}, "rgb_array"),
    ]:
        with pytest.raises(ValueError, match=message):
            kob.env.SingleAgentEnv(**options)


def test_each_render_mode_shows_the_board(capsys):
    def rendered(mode):
        env = kob.env.gomoku(render_mode=mode)
        env.reset(options={"opening": np.array([[0, 1], [0, 3]])})
        return env.render()

    assert rendered("ansi").startswith(". X . O . ")
    assert rendered("human") is None
    assert rendered("ansi") in capsys.readouterr().out
    image = rendered("rgb_array")
    assert image.shape == (480, 480, 3)
    assert image[16, 48].max() < 50 < 200 < image[16, 112].min()

    env = kob.env.snake(render_mode="ansi")
    env.reset(options={"map": "1" * 14 + "10000000000001" * 11 + "1" * 14})
    env.step({"player_0": 1, "player_1": 3})
    rows = env.render().replace(" ", "").splitlines()
    assert (rows[1], rows[11]) == ("#..........Bb#", "#aA..........#")


def test_importing_loads_and_starts_nothing_of_the_server():
    code = "import kob.env, sys, threading; print(threading.active_count(), *{n.split('.')[0] for n in sys.modules})"
    threads, *packages = run_python(code).stdout.split()
    assert threads == "1"
    assert not {*packages} & {"backend", "botrunner", "matching", "servicekit", "fastapi", "sqlalchemy", "uvicorn"}


@pytest.mark.parametrize("missing", ["gymnasium", "pettingzoo"])
def test_without_the_extra_it_says_how_to_install_it(missing):
    error = run_python(f"import sys; sys.modules[{missing!r}] = None; import kob.env").stderr.splitlines()[-1]
    assert f"needs {missing}" in error
    assert "pip install '.[rl]'" in error
