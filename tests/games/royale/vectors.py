"""Test vectors that the browser's movement prediction must match. Run this module to regenerate them."""

import json
from pathlib import Path

from games.chance import Chance
from games.royale.game import Royale
from games.royale.ground import CRATE, FLOOR, TILE, WALL, centre_of, nearest_fit, tiles_of, walk

FILE = Path(__file__).parents[3] / "web/src/games/royale/stage/vectors.jsonl"
MOVES = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def random_walk(chance, tiles):
    """Return a random walk. It starts off the grid of whole steps, as a hero does after a dash."""
    x, y = centre_of(chance.pick([tile for tile, kind in enumerate(tiles) if kind == FLOOR]))
    start = at = nearest_fit(tiles, x + chance.below(TILE // 3), y - chance.below(TILE // 3))
    legs = []
    for _ in range(25):
        move, ticks = chance.pick(MOVES), 1 + chance.below(50)
        for _ in range(ticks):
            at = walk(tiles, *at, *move)
        legs.append((move, ticks, at))
    return {"from": start, "legs": legs}


def vectors():
    for seed, (name, rows) in enumerate(Royale.menu["map"].items()):
        chance, whole = Chance(seed), tiles_of(name)
        cleared = [tile for tile, kind in enumerate(whole) if kind in (WALL, CRATE) and not chance.below(8)]
        tiles = bytes(FLOOR if tile in cleared else kind for tile, kind in enumerate(whole))
        yield {
            "map": name,
            "rows": rows,
            "cleared": cleared,
            "strolls": [random_walk(chance, tiles) for _ in range(10)],
        }


def text():
    return "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in vectors())


if __name__ == "__main__":
    FILE.write_text(text())
