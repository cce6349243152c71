"""How strong the snake house bots are, and how much CPU they use: python -m benchmarks.house_bots"""

import time
from contextlib import ExitStack, closing
from enum import StrEnum
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from botrunner.errors import RunnerError
from botrunner.models import Decision
from botrunner.series.engine import Engine, Plan
from games.catalog import GAMES
from games.chance import MAX_SEED
from games.interface import Json
from games.series import Score
from kob.duel.entrants import enter
from kob.duel.progress import progress_bar
from kob.failure import fail

_SPARRING = Path(__file__).parent / "sparring"


class Pairing(StrEnum):
    MEDIUM_EASY = "medium-easy"
    CHAMPION_MEDIUM = "champion-medium"
    CHAMPION_ALPHABETA = "champion-alphabeta"
    CHAMPION_TERRITORY = "champion-territory"


_BOTS = {
    Pairing.MEDIUM_EASY: ("house:medium", "house:easy"),
    Pairing.CHAMPION_MEDIUM: ("house:champion", "house:medium"),
    Pairing.CHAMPION_ALPHABETA: ("house:champion", str(_SPARRING / "AlphaBeta.java")),
    Pairing.CHAMPION_TERRITORY: ("house:champion", str(_SPARRING / "Territory.java")),
}


class TimedEngine(Engine):
    """Also times the first bot, since the runner keeps no account of a house bot's moves."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.cpu_ms: list[float] = []

    def _decide(self, side: int, state: Json) -> Decision:
        began = time.thread_time()
        decision = super()._decide(side, state)
        if side == 0:
            self.cpu_ms.append((time.thread_time() - began) * 1000)
        return decision


def play(pairing: Pairing, games: int, seed: int) -> tuple[Score, list[float]]:
    """The first bot's score, and its CPU time for each move. The games are those of `kob duel` with this seed."""
    game, score = GAMES["snake"], Score()
    with ExitStack() as resources:
        bots = enter(_BOTS[pairing], game, sandbox=True, resources=resources)
        engine = resources.enter_context(closing(TimedEngine(Plan(game.name, bots, seed))))
        show = resources.enter_context(progress_bar(games))
        for index in range(games):
            played = engine.play(index)
            score.add(played.record, played.seat)
            show(score)
    return score, engine.cpu_ms


def describe(pairing: Pairing, score: Score, cpu_ms: list[float]) -> str:
    elo = score.elo()
    difference, low, high = (
        "unbounded" if value is None else f"{value:+.0f}" for value in (elo.difference, elo.low, elo.high)
    )
    first, second = pairing.split("-")
    return (
        f"{first} against {second}: {score.wins[0]} won, {score.draws} drawn, {score.wins[1]} lost\n"
        f"  score   {fmean(score.points):.2%}\n"
        f"  Elo     {difference}, 95% interval {low} to {high}\n"
        f"  faults  {score.faults[0]} and {score.faults[1]}\n"
        f"  CPU     {first}: mean {fmean(cpu_ms):.1f} ms, slowest {max(cpu_ms):.1f} ms, over {len(cpu_ms)} moves"
    )


def main(
    games: Annotated[int, typer.Option(min=1, help="For each pairing; each map is played from both seats.")] = 200,
    pairing: Annotated[list[Pairing] | None, typer.Option(help="May be repeated.", show_default="all")] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Decides the maps.")] = 1,
) -> None:
    """Plays the house bots against each other and against the sparring bots, on one core."""
    for each in pairing or Pairing:
        try:
            typer.echo(describe(each, *play(each, games, seed)))
        except RunnerError as error:
            fail(str(error))


if __name__ == "__main__":
    typer.run(main)
