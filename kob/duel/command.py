"""The body of `kob duel`: play a series against each opponent and print the report."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import typer

from botrunner.errors import RunnerError
from botrunner.models import SeriesGame
from botrunner.series.game_loop import Plan
from kob.duel.arguments import BotArgument, parse_bots
from kob.duel.bots import BotLoader, LoadError, game_with_bots
from kob.duel.gauntlet import GauntletReport
from kob.duel.progress import progress_bar
from kob.duel.record_writer import RecordWriter
from kob.duel.report import Report, escape_controls
from kob.duel.worker_pool import WorkerPool
from kob.failure import fail

INTERRUPTED = 130


def run_duel(
    words: Sequence[str],
    *,
    game_name: str,
    games: int,
    seed: int,
    move_ms: int | None,
    sprt: bool,
    save_losses: Path | None,
    sandbox: bool,
    as_json: bool,
) -> None:
    first, *opponents = _bots_named(words)
    game = game_with_bots(game_name)
    reports = [Report(game.name, (first.name, opponent.name), seed, sprt) for opponent in opponents]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    failure = None
    finished = 0
    try:
        with ExitStack() as resources:
            loader = resources.enter_context(closing(BotLoader(game, sandbox)))
            bots = {each.bot: loader.load(each.bot) for each in (first, *opponents)}
            pool = resources.enter_context(closing(WorkerPool()))
            pool.start(games)
            for number, (opponent, report) in enumerate(zip(opponents, reports, strict=True), 1):
                plan = Plan(
                    game.name,
                    (bots[first.bot], bots[opponent.bot]),
                    seed,
                    "first_bot_losses" if save_losses else "none",
                    fault_logs=True,
                    move_ms=move_ms,
                    params=(first.params, opponent.params),
                )
                prefix = f"seed{seed}-opponent{number}" if len(opponents) > 1 else f"seed{seed}"
                losses = RecordWriter(save_losses, (plan.overrides(0), plan.overrides(1))) if save_losses else None
                _follow(pool.play(plan, games), games, report, losses, prefix)
                finished = number
    except KeyboardInterrupt:
        finished = min(finished, len(reports) - 1)
    except (LoadError, RunnerError) as error:
        failure = escape_controls(str(error))
    for report in reports[finished:]:
        report.interrupted = True

    result = reports[0] if len(reports) == 1 else GauntletReport(reports)
    if reports[0].score.points or not failure:
        typer.echo(json.dumps(result.as_json()) if as_json else result.as_text())
    if failure:
        fail(failure)
    raise typer.Exit(INTERRUPTED if reports[-1].interrupted else 0)


def _bots_named(words: Sequence[str]) -> list[BotArgument]:
    try:
        bots = parse_bots(words)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error
    if len(bots) < 2:
        raise typer.BadParameter("Name an opponent too. A word NAME=VALUE that is no file is a parameter.")
    return bots


def _follow(series: Iterator[SeriesGame], games: int, report: Report, losses: RecordWriter | None, prefix: str) -> None:
    """Add the games to the report as they end, until there are no more or the SPRT has its answer."""
    with progress_bar(games) as show:
        for played in series:
            with defer_interrupt():
                for side in report.add(played):
                    typer.echo(report.fault_as_text(side), file=sys.stderr)
                if losses and report.score.points[-1] == 0:
                    report.saved.append(losses.save(played, report.names, prefix))
            show(report.score)
            if report.sprt and report.score.sprt():
                return


@contextmanager
def defer_interrupt() -> Iterator[None]:
    """Hold Ctrl-C back, so that it leaves no game half counted or half saved."""
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)
