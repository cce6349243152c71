"""The body of `kob duel`: play the series and print the report."""

import json
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import typer

from botrunner.errors import RunnerError
from botrunner.series.game_loop import Plan
from games.catalog import GAMES
from kob.duel.bots import BotLoader, LoadError
from kob.duel.losses import LossWriter
from kob.duel.progress import progress_bar
from kob.duel.report import Report, escape_controls
from kob.duel.worker_pool import WorkerPool
from kob.failure import fail
from kob.records import game_named

_INTERRUPTED = 130


def run_duel(
    names: tuple[str, str],
    *,
    game_name: str,
    games: int,
    seed: int,
    sprt: bool,
    save_losses: Path | None,
    sandbox: bool,
    as_json: bool,
) -> None:
    game = game_named(game_name)
    if not game.house_bots:
        fail(f"{game.name} takes no bots; try {', '.join(name for name, each in GAMES.items() if each.house_bots)}.")
    report = Report(game.name, (_display_name(names[0]), _display_name(names[1])), seed, sprt)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    failure = None
    try:
        with ExitStack() as resources:
            loader = resources.enter_context(closing(BotLoader(game, sandbox)))
            plan = Plan(
                game.name,
                (loader.load(names[0]), loader.load(names[1])),
                seed,
                "first_bot_losses" if save_losses else "none",
                fault_logs=True,
            )
            pool = resources.enter_context(closing(WorkerPool()))
            pool.start(plan, games)
            _play(pool, games, report, save_losses)
    except KeyboardInterrupt:
        report.interrupted = True
    except (LoadError, RunnerError) as error:
        failure = escape_controls(str(error))
        report.interrupted = True

    for fault in report.faults_as_text():
        typer.echo(fault, err=True)
    if report.score.points or not failure:
        typer.echo(json.dumps(report.as_json()) if as_json else report.as_text())
    if failure:
        fail(failure)
    raise typer.Exit(_INTERRUPTED if report.interrupted else 0)


def _play(pool: WorkerPool, games: int, report: Report, save_losses: Path | None) -> None:
    losses = LossWriter(save_losses, report.names, report.seed) if save_losses else None
    with progress_bar(games) as show:
        for played in pool.play(games):
            with _defer_interrupt():
                report.add(played)
                if losses and report.score.points[-1] == 0:
                    report.saved.append(losses.save(played))
            show(report.score)
            if report.sprt and report.score.sprt():
                return


@contextmanager
def _defer_interrupt() -> Iterator[None]:
    """Hold Ctrl-C back, so that it leaves no game half counted or half saved."""
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _display_name(name: str) -> str:
    """Return the name as valid Unicode. A file's name need not be UTF-8, but a record's must."""
    return os.fsencode(name).decode(errors="replace")
