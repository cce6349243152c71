"""How often the analysis names a planted blunder: python -m benchmarks.analysis"""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Annotated, Any, NamedTuple

import typer

from benchmarks.verdict import conclude
from botrunner import host
from games.chance import MAX_SEED, Chance
from games.engine import Engine
from games.interface import Action, Game, Json
from kob.records import game_named

_SHORTEST_LOSS = 3
"""A move that loses sooner is too plain to be worth planting."""
_TARGET = 0.95


class Planted(NamedTuple):
    """A match that was lost after a planted blunder, and whether the analysis named it."""

    proven: bool
    named: bool


def play_with_blunder(game: Game[Any], seed: int) -> Planted | None:
    """Have the champion play itself, with one blunder from a drawn step on. None if that did not lose the match."""
    engine, chance = Engine(game.name), Chance(seed)
    state = game.start(seed, 2, game.series_options(seed))
    position = game.engine_position(state) or []
    victim, earliest = chance.below(2), 4 + chance.below(24)
    inputs: list[list[Action | None]] = []
    blunder: Json | None = None
    step = 0
    while not (result := game.result(state)):
        acting = game.turn(state).seats
        choices = []
        if not blunder and victim in acting and len(inputs) >= earliest:
            choices = [rating for rating in engine.ratings(position, victim, inputs) if _worth_planting(rating)]
        if choices:
            blunder, step = chance.pick(choices), len(inputs) + 1
            inputs.append(blunder["line"][0])
        else:
            inputs.append([engine.move(position, seat, inputs) if seat in acting else None for seat in (0, 1)])
        state = game.step(state, inputs[-1])
    if not blunder or result.places[victim] == 1:
        return None
    decisive = engine.analyse(position, inputs)["decisive"] or {}
    return Planted(blunder["proof"] == "loss", (decisive.get("step"), decisive.get("seat")) == (step, victim))


def _worth_planting(rating: Json) -> bool:
    return rating["mistake"] == "blunder" and not (rating["proof"] and len(rating["line"]) < _SHORTEST_LOSS)


def main(
    game: Annotated[str, typer.Option(help="snake or gomoku")] = "snake",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Decides the maps and the blunders.")] = 1,
) -> None:
    """Plants one blunder in each of many matches of the champion against itself, and analyses them."""
    rules = game_named(game)

    def first_planted(index: int) -> Planted:
        seeds = Chance(Chance(seed).below(2**64) + index)
        return next(filter(None, (play_with_blunder(rules, seeds.below(MAX_SEED)) for _ in count())))

    with ThreadPoolExecutor(host.cores()) as pool:
        planted = list(pool.map(first_planted, range(games)))
    for kind, proven in (("proven to lose", True), ("estimated to lose", False)):
        named = [each.named for each in planted if each.proven is proven]
        print(f"Blunders {kind}: {sum(named)} of {len(named)} named")
    conclude(f"{_TARGET:.0%} are named", sum(each.named for each in planted) >= _TARGET * games)


if __name__ == "__main__":
    typer.run(main)
