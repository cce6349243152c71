"""The environments against the games' rules, their records, and what a bot sees."""

import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kob.env
from games.catalog import GAMES
from games.record import replay
from games.record_file import read_record

AGENTS = ["player_0", "player_1"]
SEEDS = st.integers(0, 2**64)
REWARDS = {(1, 2): [1, -1], (2, 1): [-1, 1], (1, 1): [0, 0]}
SNAKE, GOMOKU = GAMES["snake"], GAMES["gomoku"]
seeded = settings(max_examples=60)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Return a function that saves an episode, verifies its record and returns that with each position."""
    path = tmp_path_factory.mktemp("records") / "episode.json"

    def save(env):
        env.save_record(path)
        record = read_record(json.loads(path.read_bytes()))
        return record, replay(GAMES[record.game], record)

    return save


def choose(seen, random):
    """Mostly keep to the mask, so that episodes last, and sometimes not, so that each way to lose comes up."""
    mask = seen["action_mask"]
    return random.choice(np.flatnonzero(mask) if random.random() < 0.98 else len(mask))


def cells_of(plane):
    """Return a plane's cells that are not 0, highest first."""
    return sorted(map(tuple, np.argwhere(plane)), key=lambda cell: -plane[cell])


def survives(position, seat, move):
    replies = ([reply, move] if seat else [move, reply] for reply in range(4))
    return any(SNAKE.step(position, moves).causes[seat] is None for moves in replies)


@seeded
@given(SEEDS)
def test_snake_follows_the_rules(saved, seed):
    env, random = kob.env.snake(), np.random.default_rng(seed)
    history, played = [env.reset(seed=seed)[0]], []
    while env.agents:
        played.append([choose(history[-1][agent], random) for agent in AGENTS])
        observations, rewards, over, truncated, infos = env.step(dict(zip(AGENTS, played[-1], strict=True)))
        history.append(observations)
        assert over == dict.fromkeys(AGENTS, not env.agents)
        assert not any(truncated.values())
        assert not (env.agents and any(rewards.values()))

    record, positions = saved(env)
    assert record.inputs == played
    assert [rewards[agent] for agent in AGENTS] == REWARDS[record.result.places]
    assert tuple(infos[agent]["cause"] for agent in AGENTS) == record.result.causes
    for position, observations in zip(positions, history, strict=True):
        for seat, agent in enumerate(AGENTS):
            assert observations[agent] in env.observation_space(agent)
            if SNAKE.result(position):
                continue
            walls, head, body, other_head, other_body, grows = observations[agent]["observation"]
            you, other = position.bodies[seat], position.bodies[1 - seat]
            assert np.array_equal(walls, position.walls)
            assert (cells_of(head), cells_of(other_head)) == ([you[0]], [other[0]])
            assert (cells_of(body), cells_of(other_body)) == (list(you), list(other))
            assert body[you[-1]] == other_body[other[-1]] == 1
            assert (grows == len(SNAKE.step(position, [0, 0]).bodies[seat]) - len(you)).all()
            safe = [survives(position, seat, move) for move in range(4)]
            assert observations[agent]["action_mask"].tolist() == (safe if any(safe) else [1] * 4)


@settings(seeded, max_examples=15)
@given(SEEDS, st.booleans())
def test_gomoku_follows_the_rules(saved, seed, openings):
    env, random = kob.env.gomoku(openings=openings), np.random.default_rng(seed)
    env.reset(seed=seed)
    history, rewards = [], {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        action = None if over else choose(seen, random)
        if not over:
            history.append((AGENTS.index(agent), seen, list(divmod(int(action), 15))))
        env.step(action)

    record, positions = saved(env)
    assert len(positions[0].stones) == (4 if openings else 0)
    assert [rewards[agent] for agent in AGENTS] == REWARDS[record.result.places]
    for position, moves, (seat, seen, point) in zip(positions[:-1], record.inputs, history, strict=True):
        assert GOMOKU.turn(position).seats == (seat,)
        assert moves[seat] == (None if GOMOKU.check(position, seat, point) else point)
        yours, theirs, black = seen["observation"]
        assert cells_of(yours) == sorted(position.stones[seat::2])
        assert cells_of(theirs) == sorted(position.stones[1 - seat :: 2])
        assert (black == (seat == 0)).all()
        assert seen["action_mask"].tolist() == [not GOMOKU.check(position, seat, divmod(n, 15)) for n in range(225)]


def test_a_stone_on_a_taken_point_loses(saved):
    env = kob.env.gomoku()
    env.reset()
    env.step(112)
    env.step(112)
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert env.infos == {"player_0": {"cause": None}, "player_1": {"cause": "invalid"}}
    assert [player.fault for player in saved(env)[0].players] == [None, "invalid"]


@settings(seeded, max_examples=20)
@given(SEEDS, st.sampled_from([SNAKE, GOMOKU]), st.sampled_from(["easy", "medium"]))
def test_the_single_agents_opponent_is_the_house_bot(saved, seed, game, opponent):
    env, random = kob.env.SingleAgentEnv(game.name, opponent=opponent), np.random.default_rng(seed)
    (seen, _), over = env.reset(seed=seed), False
    while not over:
        assert np.array_equal(env.action_masks(), seen["action_mask"])
        seen, reward, over, _, _ = env.step(choose(seen, random))

    (record, positions), other = saved(env), 1 - env.seat
    assert reward == REWARDS[record.result.places][env.seat]
    assert record.players[other].name == f"house:{opponent}"
    for position, moves in zip(positions[:-1], record.inputs, strict=True):
        answer = game.bot_action(game.house_bots[opponent](game.bot_input(position, other)))
        assert moves[other] == (answer if other in game.turn(position).seats else None)


def test_the_single_agent_takes_both_seats_unless_given_one():
    def seats(seat):
        env = kob.env.SingleAgentEnv(seat=seat)
        return {env.reset(seed=seed) and env.seat for seed in range(20)}

    assert (seats(None), seats(0), seats(1)) == ({0, 1}, {0}, {1})


@pytest.mark.parametrize(("answer", "played"), [("Down", 2), (np.int64(3), 3), ("nowhere", None), (None, None)])
def test_a_bots_move_function_can_be_the_opponent(saved, answer, played):
    states = []
    env = kob.env.SingleAgentEnv(opponent=lambda state: states.append(state) or answer, seat=0)
    env.reset(seed=0)
    env.step(2)
    assert states[0]["you"] == [[1, 12]]
    assert saved(env)[0].inputs == [[2, played]]


@pytest.mark.parametrize("game", ["snake", "gomoku"])
def test_the_copied_module_gives_a_bot_the_training_observation(saved, tmp_path, game):
    env, random = kob.env.SingleAgentEnv(game, seat=1), np.random.default_rng(0)
    states, history = [], []
    for seed in range(5):
        (seen, _), over, first = env.reset(seed=seed), False, len(states)
        while not over:
            states.append(env.bot_state())
            history.append({key: array.tolist() for key, array in seen.items()})
            seen, _, over, _, _ = env.step(choose(seen, random))
        turns = [position for position in saved(env)[1][:-1] if 1 in GAMES[game].turn(position).seats]
        assert states[first:] == json.loads(json.dumps([GAMES[game].bot_input(position, 1) for position in turns]))

    bot = f"""
import json, sys
sys.modules["kob"] = sys.modules["games"] = sys.modules["gymnasium"] = None
import observation
print(json.dumps([observation.{game}(state) for state in json.load(sys.stdin)], default=lambda array: array.tolist()))
"""
    folder = kob.env.copy_observation_module(tmp_path / "new bot").parent
    output = subprocess.check_output([sys.executable, "-c", bot], input=json.dumps(states), text=True, cwd=folder)
    assert json.loads(output) == history
