"""How strong the house bots are, and how much CPU they use: python -m benchmarks.house_bots"""

from contextlib import ExitStack, closing
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer

from botrunner.errors import RunnerError
from botrunner.models import SeriesGame
from botrunner.series.game_loop import GameLoop, Plan
from games.chance import MAX_SEED
from games.interface import Game, Json
from games.series import Score
from kob.duel.bots import BotLoader, LoadError
from kob.duel.progress import progress_bar
from kob.failure import fail
from kob.records import game_named

_SPARRING = Path(__file__).parent / "sparring"
_PAIRINGS = {
    "snake": ("medium-easy", "champion-medium", "champion-alphabeta", "champion-territory"),
    "gomoku": ("medium-easy", "champion-easy", "champion-medium"),
}
_FILES = {"alphabeta": str(_SPARRING / "AlphaBeta.java"), "territory": str(_SPARRING / "Territory.java")}


class TimedGameLoop(GameLoop):
    """A game loop that times the first bot, since the runner keeps no log of a house bot's moves."""

    def __init__(self, plan: Plan, plain: bool) -> None:
        super().__init__(plan)
        self._plain = plain
        self.cpu_ms: list[float] = []

    def _options(self, seed: int) -> Json:
        return {} if self._plain else super()._options(seed)

    def play(self, index: int) -> SeriesGame:
        game = super().play(index)
        self.cpu_ms += (move.cpu_ms for _, move in self._sides[0].moves)
        return game


def play(game: Game[Any], pairing: str, games: int, seed: int, plain: bool) -> tuple[Score, list[float]]:
    """Play the games of `kob duel` with this seed. Return the first bot's score and its CPU time for each move."""
    score = Score()
    first, second = (_FILES.get(name, f"house:{name}") for name in pairing.split("-"))
    with ExitStack() as resources:
        loader = resources.enter_context(closing(BotLoader(game)))
        bots = loader.load(first), loader.load(second)
        game_loop = resources.enter_context(closing(TimedGameLoop(Plan(game.name, bots, seed), plain)))
        show = resources.enter_context(progress_bar(games))
        for index in range(games):
            played = game_loop.play(index)
            score.add(played.record, played.seat)
            show(score)
    return score, game_loop.cpu_ms


def describe(pairing: str, score: Score, cpu_ms: list[float]) -> str:
    elo = score.elo()
    difference, low, high = (
        "unbounded" if value is None else f"{value:+.0f}" for value in (elo.difference, elo.low, elo.high)
    )
    first, second = pairing.split("-")
    return (
        f"{first} against {second}: {score.wins[0]} won, {score.draws} drawn, {score.wins[1]} lost\n"
        f"  score   {fmean(score.points):.2%}\n"
        f"  won     {score.points[::2].count(1)} from the first seat, {score.points[1::2].count(1)} from the second\n"
        f"  Elo     {difference}, 95% interval {low} to {high}\n"
        f"  faults  {score.faults[0]} and {score.faults[1]}\n"
        f"  CPU     {first}: mean {fmean(cpu_ms):.1f} ms, slowest {max(cpu_ms):.1f} ms, over {len(cpu_ms)} moves"
    )


def main(
    game: Annotated[str, typer.Option(help=" or ".join(_PAIRINGS))] = "snake",
    games: Annotated[int, typer.Option(min=1, help="For each pairing; each map is played from both seats.")] = 200,
    pairing: Annotated[
        list[str] | None, typer.Option(help="As medium-easy; may be repeated.", show_default="all")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Decides the maps.")] = 1,
    plain: Annotated[bool, typer.Option("--plain", help="Start as live matches do, with no drawn opening.")] = False,
) -> None:
    """Plays the house bots against each other and against the sparring bots, on one core."""
    known = _PAIRINGS.get(game) or fail(f"Try --game {' or '.join(_PAIRINGS)}.")
    if set(pairing or ()) - set(known):
        fail(f"The pairings of {game} are {', '.join(known)}.")
    for each in pairing or known:
        try:
            typer.echo(describe(each, *play(game_named(game), each, games, seed, plain)))
        except (LoadError, RunnerError) as error:
            fail(str(error))


if __name__ == "__main__":
    typer.run(main)
