"""The body of `kob similarity`: read the bots, compare them, and print and write the report."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import typer

from botproject.errors import ProjectError
from botproject.reading import folder_members, is_zip, zip_members
from botproject.submissions import read_submissions
from games.catalog import GAMES
from kob.duel.bots import game_with_bots
from kob.failure import fail
from kob.similarity.report import Report
from similarity.comparison import Comparison
from similarity.findings import MIN_SCORE
from similarity.sources import MAX_SOURCE_BYTES, Sources, bytes_for_each, source_language, sources_of
from tournament.columns import Language
from tournament.sheets import as_csv

_Result = TypeVar("_Result")


def run_similarity(
    path: Path,
    *,
    starters: list[Path],
    game_name: str | None,
    min_score: float | None,
    out: Path | None,
    language: Language,
    as_json: bool,
) -> None:
    games = [game_with_bots(game_name).name] if game_name else list(GAMES)
    left_out = [_read(_starter, each) for each in starters]
    submissions, refused = _read(read_submissions, path)
    limit = bytes_for_each(len(submissions))
    sources = {name: sources_of(project.all_files(), limit) for name, project in submissions}
    comparison = Comparison(sources, games, left_out)
    report = Report(comparison, len(sources), MIN_SCORE if min_score is None else min_score, refused)
    typer.echo(json.dumps(report.as_json()) if as_json else report.as_text())
    if out:
        try:
            out.mkdir(parents=True, exist_ok=True)
            (out / "similarity.html").write_text(report.as_html(language), "utf-8")
            (out / "similarity.csv").write_bytes(as_csv(report.as_sheet(language)))
        except OSError as error:
            fail(f"Cannot write {error.filename or out}: {error.strerror}.")
        typer.echo(f"Wrote similarity.html and similarity.csv in {out}", err=True)
    if not submissions:
        fail(f"{path} holds no bot that can be read.")


def _read(reader: Callable[[Path], _Result], path: Path) -> _Result:
    try:
        return reader(path)
    except ProjectError as error:
        fail(f"{path}: {error}")
    except OSError as error:
        fail(f"Cannot read {error.filename or path}: {error.strerror}.")


def _starter(path: Path) -> Sources:
    """Read a starter. It needs no entry point, since it may be a library, or a bot in each of several languages."""
    if path.is_dir():
        files = {each.path: each.read() for each in folder_members(path) if source_language(each.path)}
    else:
        with path.open("rb") as file:
            if is_zip(path.name):
                files = {each.path: each.read() for each in zip_members(file) if source_language(each.path)}
            else:
                files = {path.name: file.read(MAX_SOURCE_BYTES)}
    sources = sources_of(files)
    return sources if sources.files else fail(f"The starter {path} holds no source file.")
