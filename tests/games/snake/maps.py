"""The maps that the browser must draw from their seeds. Run this module to regenerate them."""

import json

from games.chance import MAX_SEED
from games.series import seed_and_seat
from games.snake.board import draw_walls, write_walls
from tests.support.paths import ROOT

FILE = ROOT / "web/src/games/snake/maps.json"


def text():
    seeds = [0, MAX_SEED, *(seed_and_seat(1, 2 * index)[0] for index in range(30))]
    return json.dumps({seed: write_walls(draw_walls(seed)) for seed in seeds}, indent=2) + "\n"


if __name__ == "__main__":
    FILE.write_text(text())
