"""Declares `kob tournament`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kob.options import Seed

commands = typer.Typer()


@commands.command()
def tournament(
    path: Annotated[Path, typer.Argument(help="A folder or .zip whose files, subfolders and zips are the bots.")],
    game: Annotated[str, typer.Option(help="What they play.")] = "snake",
    tournament_format: Annotated[
        Literal["round_robin", "swiss", "knockout"], typer.Option("--format", help="Who plays whom.")
    ] = "round_robin",
    games: Annotated[int, typer.Option(min=1, max=10_000, help="For each pairing; two make one map.")] = 10,
    rounds: Annotated[int | None, typer.Option(min=1, help="For Swiss; by default two more than a knockout.")] = None,
    seed: Seed = 0,
    baseline: Annotated[
        list[str] | None,
        typer.Option(metavar="BOT", help="An unranked bot that all play, such as house:medium. Repeat it for more."),
    ] = None,
    seeded_from: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An earlier stage's results.json, which gives the seeding.")
    ] = None,
    top: Annotated[int | None, typer.Option(min=2, help="How many of the earlier stage go on.")] = None,
    move_ms: Annotated[
        int | None, typer.Option(min=1, max=3_600_000, help="The CPU time for a move; by default the site's.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write report.html, results.csv, .xlsx and .json.")
    ] = None,
    language: Annotated[Literal["en", "zh"], typer.Option(help="That of the report and the sheets.")] = "en",
    save_games: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record.")] = None,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Run the bots with all of your rights.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Play a tournament among a folder of bots, on all cores, with no server."""
    if rounds and tournament_format != "swiss":
        raise typer.BadParameter("--rounds needs --format swiss.")
    if top and not seeded_from:
        raise typer.BadParameter("--top needs --seeded-from.")
    if out and seeded_from and seeded_from.resolve() == (out / "results.json").resolve():
        raise typer.BadParameter("--out would overwrite the earlier stage's results. Choose another folder.")
    from kob.tournament.command import run_tournament
    from tournament.model import Tournament

    run_tournament(
        path,
        Tournament(tournament_format, games, seed, entrants=[], swiss_rounds=rounds),
        game_name=game,
        baselines=list(dict.fromkeys(baseline or ())),
        seeded_from=seeded_from,
        top=top,
        move_ms=move_ms,
        out=out,
        language=language,
        save_games=save_games,
        sandbox=not no_sandbox,
        as_json=as_json,
    )
