"""Test vectors that the browser's physics must match. Run this module to regenerate them."""

import json
from pathlib import Path

from games.chance import Chance
from games.flyer import pilot
from games.flyer.physics import Flight, advance, draw_gaps
from games.flyer.run import Run, follow

FILE = Path(__file__).parents[3] / "web/src/games/flyer/vectors.jsonl"


def piloted(gaps, reports):
    run, keys = Run(gaps), ""
    for _ in range(reports):
        run = follow(run, pilot.report(run))
        keys += run.keys
    return keys


def vector(name, gaps, keys):
    flight, path = Flight(), []
    while flight.falling or (len(path) < len(keys) and not flight.cause):
        flight = advance(flight, keys[len(path) : len(path) + 1] == "1", gaps)
        path.append(flight)
    return {"name": name, "gaps": gaps, "keys": keys, "path": path}


def vectors():
    yield vector("no key", (140,), "0" * 40)
    yield vector("held against the ceiling", (81,), "1" * 200)
    yield vector("the whole of a short course", (81, 200, 81), piloted((81, 200, 81), 35))
    # The same flight, against gaps that just let it through and gaps that just do not.
    keys = piloted((140,), 14) + "0" * 30
    beside = [y for tick, y, *_ in vector("", (140, 140), keys)["path"] if 132 <= tick <= 144]
    for top in min(beside), min(beside) + 1, max(beside) - 135, max(beside) - 136:
        yield vector(f"a gap at {top}", (top, 140), keys)
    for seed in range(3):
        chance, gaps = Chance(seed), draw_gaps(seed)[:5]
        mashed = "".join(chance.pick("00000001") for _ in range(150))
        yield vector(f"mashing, seed {seed}", gaps, piloted(gaps, 10 + 3 * seed) + mashed)


def text():
    return "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in vectors())


if __name__ == "__main__":
    FILE.write_text(text())
