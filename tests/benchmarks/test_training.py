"""The benchmark of the example network."""

import numpy as np

import kob.env
from benchmarks.training import map_key, train
from games.record import Record
from games.snake.board import draw_walls


def test_a_duels_map_is_known_again_if_training_played_on_it(tmp_path):
    maps = train(str(tmp_path), seed=3, rounds=0)
    env = kob.env.SingleAgentEnv()
    env.reset(seed=int(np.random.default_rng(3).integers(2**63)))  # The first game of that training.
    while not env.step(0)[2]:
        pass
    env.save_record(tmp_path / "first.json")
    seed = Record.model_validate_json((tmp_path / "first.json").read_bytes()).setup.seed
    assert map_key(draw_walls(seed)) in maps
    assert map_key(draw_walls(seed + 1)) not in maps
