"""Whether Arena Royale's default bots beat a player who does nothing, and whether their heroes are balanced.

Each match has nine bots and one idle seat. The seed draws the map and the spawns, and turns the heroes round the seats,
so that every hero has as many bots and is idle as often.
"""

from collections import Counter
from statistics import median
from typing import Annotated

import typer

from benchmarks.verdict import conclude
from games.house_names import EASY
from games.interface import Result
from games.royale.game import TICK_MS, Royale

_MAX_IDLE_IN_TOP_THREE, _MAX_WINS = 0.1, 0.4
_GAME = Royale()


def main(
    matches: Annotated[int, typer.Option(min=1)] = 200,
    first_seed: Annotated[int, typer.Option(min=0)] = 0,
    easy: Annotated[bool, typer.Option(help="Measure the easy bots.")] = False,
) -> None:
    played = [_play(seed, EASY if easy else "") for seed in range(first_seed, first_seed + matches)]
    results = [result for _, result in played]
    in_top_three = sum(result.places[0] <= 3 for result in results)
    wins = Counter(heroes[seat] for heroes, result in played for seat, place in enumerate(result.places) if place == 1)
    causes = Counter(cause for result in results for cause in result.causes[1:] if cause)
    seconds = [result.steps * TICK_MS / 1000 for result in results]
    print(f"The idle seat is in the top three in {in_top_three} of {matches} matches.")
    print(f"It earns {sum(result.scores[0] for result in results) / matches:.1f} trophies a match.")
    print(f"Wins: {_shares(wins)}.\nBots fall to: {_shares(causes)}.")
    print(f"A match lasts {median(seconds):.0f} s at the median, and {max(seconds):.0f} s at most.")
    conclude(
        f"idle in the top three in at most {_MAX_IDLE_IN_TOP_THREE:.0%}, and no hero over {_MAX_WINS:.0%} of the wins",
        in_top_three <= _MAX_IDLE_IN_TOP_THREE * matches and max(wins.values()) <= _MAX_WINS * wins.total(),
    )


def _play(seed: int, level: str) -> tuple[list[str], Result]:
    """Play a match in which seat 0 is idle, and return each seat's hero and the result."""
    heroes = [_GAME.characters[(seed + seat) % len(_GAME.characters)] for seat in range(_GAME.seats)]
    bots = [_GAME.pilots[level + hero](seat) for seat, hero in enumerate(heroes)]
    world = _GAME.start(seed, _GAME.seats, {"characters": heroes})
    while not (result := _GAME.result(world)):
        actions = [bots[hero.seat](world) if hero.seat and not hero.place else None for hero in world.heroes]
        world = _GAME.step(world, actions)
    return heroes, result


def _shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count / counts.total():.1%}" for name, count in counts.most_common())


if __name__ == "__main__":
    typer.run(main)
