"""How strong the house bots are, and how much CPU they use: python -m benchmarks.house_bots"""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from botrunner.errors import RunnerError
from botrunner.models import SeriesGame
from botrunner.series.game_loop import GameLoop, Plan
from games.chance import MAX_SEED
from games.interface import Json
from games.series import Score
from kob.duel.arguments import BotArgument, parse_bots
from kob.duel.bots import BotLoader, LoadError
from kob.duel.progress import progress_bar
from kob.failure import fail
from kob.records import game_named

_SPARRING = Path(__file__).parent / "sparring"
_NEIGHBOURS = ("medium-easy", "hard-medium", "champion-hard")
_PAIRINGS = {
    "snake": (*_NEIGHBOURS, "hard-alphabeta", "hard-territory", "champion-alphabeta", "champion-territory"),
    "gomoku": (*_NEIGHBOURS, "hard-easy"),
}
_FILES = {"alphabeta": str(_SPARRING / "AlphaBeta.java"), "territory": str(_SPARRING / "Territory.java")}
_BATCH = 10
"""The games for which the bots are built and started once."""


class TimedGameLoop(GameLoop):
    """A game loop that times the first bot, since the runner keeps no log of a house bot's moves."""

    def __init__(self, plan: Plan, plain: bool) -> None:
        super().__init__(plan)
        self._plain = plain

    def _options(self, seed: int) -> Json:
        return {} if self._plain else super()._options(seed)

    def cpu_ms(self) -> list[float]:
        """Return the time of each move in the latest game."""
        return [move.cpu_ms for _, move in self._sides[0].moves]


@dataclass(frozen=True)
class Pairing:
    """Two bots, and the series of `kob duel` that they play."""

    game: str
    bots: Sequence[BotArgument]
    seed: int
    plain: bool

    def play(self, games: range) -> list[tuple[SeriesGame, list[float]]]:
        """Return each of these games with the first bot's CPU time for each move."""
        first, second = self.bots
        with closing(BotLoader(game_named(self.game))) as loader:
            bots = loader.load(first.bot), loader.load(second.bot)
            plan = Plan(self.game, bots, self.seed, logs="none", params=(first.params, second.params))
            with closing(TimedGameLoop(plan, self.plain)) as game_loop:
                return [(game_loop.play(index), game_loop.cpu_ms()) for index in games]


def measure(pairing: Pairing, games: range, jobs: int) -> tuple[Score, list[float]]:
    """Return the first bot's score and its CPU time for each move."""
    score = Score()
    cpu_ms: list[float] = []
    batches = [games[start : start + _BATCH] for start in range(0, len(games), _BATCH)]
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, progress_bar(len(games)) as show:
        for played, times in chain.from_iterable(pool.map(pairing.play, batches)):
            score.add(played.record, played.seat)
            cpu_ms += times
            show(score)
    return score, cpu_ms


def describe(first: str, second: str, score: Score, cpu_ms: list[float]) -> str:
    elo = score.elo()
    difference, low, high = (
        "unbounded" if value is None else f"{value:+.0f}" for value in (elo.difference, elo.low, elo.high)
    )
    return (
        f"{first} against {second}: {score.wins[0]} won, {score.draws} drawn, {score.wins[1]} lost\n"
        f"  score   {fmean(score.points):.2%}\n"
        f"  won     {score.points[::2].count(1)} from the first seat, {score.points[1::2].count(1)} from the second\n"
        f"  Elo     {difference}, 95% interval {low} to {high}\n"
        f"  faults  {score.faults[0]} and {score.faults[1]}\n"
        f"  CPU     {first}: mean {fmean(cpu_ms):.1f} ms, slowest {max(cpu_ms):.1f} ms, over {len(cpu_ms)} moves"
    )


def named_bot(name: str) -> BotArgument:
    return BotArgument(_FILES.get(name, f"house:{name}"), name)


def main(
    game: Annotated[str, typer.Option(help=" or ".join(_PAIRINGS))] = "snake",
    games: Annotated[int, typer.Option(min=1, help="For each pairing; each map is played from both seats.")] = 200,
    first_map: Annotated[int, typer.Option(min=0, help="Skip this many maps, to split a run or add to one.")] = 0,
    pairing: Annotated[
        list[str] | None, typer.Option(help="As medium-easy; may be repeated.", show_default="the usual ones")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Decides the maps.")] = 1,
    plain: Annotated[bool, typer.Option("--plain", help="Start as live matches do, with no drawn opening.")] = False,
    jobs: Annotated[int, typer.Option(min=1, help="How many games are played at once.")] = 1,
    bots: Annotated[
        list[str] | None,
        typer.Argument(help="Another pairing, as for kob duel: house:champion gomocup:COMMAND max_node=25000"),
    ] = None,
) -> None:
    """Plays the house bots against each other, against the sparring bots, or against any other bot."""
    usual = _PAIRINGS.get(game) or fail(f"Try --game {' or '.join(_PAIRINGS)}.")
    pairs = [[named_bot(name) for name in each.split("-")] for each in pairing or (() if bots else usual)]
    try:
        pairs += [parse_bots(bots)] if bots else []
    except ValueError as error:
        fail(str(error))
    if any(len(pair) != 2 for pair in pairs):
        fail("A pairing is two bots.")
    for first, second in pairs:
        try:
            chosen = range(2 * first_map, 2 * first_map + games)
            score, cpu_ms = measure(Pairing(game, (first, second), seed, plain), chosen, jobs)
        except (LoadError, RunnerError) as error:
            fail(str(error))
        typer.echo(describe(first.name, second.name, score, cpu_ms))


if __name__ == "__main__":
    typer.run(main)
