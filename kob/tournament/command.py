"""The body of `kob tournament`: load the bots, play, and print and write the results."""

import json
import signal
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import typer

from botrunner.errors import RunnerError
from kob.duel.bots import BotLoader, LoadError, game_with_bots
from kob.duel.command import INTERRUPTED
from kob.duel.record_writer import RecordWriter
from kob.duel.report import escape_controls
from kob.duel.worker_pool import WorkerPool
from kob.failure import fail
from kob.tournament.entrants import build_bots, earlier_ranking, read_entrants
from kob.tournament.html_report import as_html
from kob.tournament.play import play
from kob.tournament.results import Results
from tournament.columns import Language
from tournament.model import Tournament
from tournament.schedule import draw_lots, total_games
from tournament.sheets import as_csv, as_xlsx


def run_tournament(
    path: Path,
    rules: Tournament,
    *,
    game_name: str,
    baselines: list[str],
    seeded_from: Path | None,
    top: int | None,
    move_ms: int | None,
    out: Path | None,
    language: Language,
    save_games: Path | None,
    sandbox: bool,
    as_json: bool,
) -> None:
    game = game_with_bots(game_name)
    submissions, refused = read_entrants(path, earlier_ranking(seeded_from)[:top] if seeded_from else None, language)
    if out:
        _write(out, {})  # A folder that can't be made is reported before the games, not after.
    overrides = {"time_ms": move_ms} if move_ms else {}
    writer = RecordWriter(save_games, (overrides, overrides)) if save_games else None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    results = failure = None
    try:
        with ExitStack() as resources:
            loader = resources.enter_context(closing(BotLoader(game, sandbox)))
            baseline_bots = list(map(loader.load, baselines))
            bots, broken = build_bots(loader, submissions, language)
            ids = range(len(bots) + len(baselines))
            entrants = ids[: len(bots)] if seeded_from else draw_lots(ids[: len(bots)], rules.seed)
            tournament = replace(rules, entrants=entrants, baselines=ids[len(bots) :])
            names = [*bots, *map(escape_controls, baselines)]
            results = Results(game.name, move_ms or game.bot_ms, tournament, names, sorted(refused + broken))
            pool = resources.enter_context(closing(WorkerPool()))
            pool.start(total_games(tournament))
            play(results, [*bots.values(), *baseline_bots], pool, writer)
    except KeyboardInterrupt:
        if results is None:
            raise typer.Exit(INTERRUPTED) from None
    except (LoadError, RunnerError) as error:
        failure = escape_controls(str(error))
    if results is None:
        fail(failure or "")

    _publish(results, out, language, as_json)
    if failure or not results.tournament.entrants:
        fail(failure or f"{path} holds no bot that can play.")
    raise typer.Exit(0 if results.finished else INTERRUPTED)


def _publish(results: Results, out: Path | None, language: Language, as_json: bool) -> None:
    document = json.dumps(results.as_json())
    typer.echo(document if as_json else results.as_text())
    if out:
        sheet = results.as_sheet(language)
        files = {
            "report.html": as_html(results, language).encode(),
            "results.csv": as_csv(sheet),
            "results.xlsx": as_xlsx(sheet, results.game),
            "results.json": document.encode(),
        }
        _write(out, files)
        typer.echo(f"Wrote {', '.join(files)} in {out}", err=True)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        fail(f"Cannot write {error.filename or folder}: {error.strerror}.")
