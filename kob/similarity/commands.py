"""Declares `kob similarity`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

commands = typer.Typer()


@commands.command()
def similarity(
    path: Annotated[Path, typer.Argument(help="A folder or .zip whose files, subfolders and zips are the bots.")],
    starter: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="A file, folder or .zip that all were given. Repeat it for more."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(help="Whose house bots are compared too; by default every game's.")
    ] = None,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="The lowest score that is listed; by default 0.3.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write similarity.html, side by side, and similarity.csv.")
    ] = None,
    language: Annotated[Literal["en", "zh"], typer.Option(help="That of the report and the sheet.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """List the bots in a folder that share code, most alike first. It runs none of them."""
    from kob.similarity.command import run_similarity

    run_similarity(
        path, starters=starter or [], game_name=game, min_score=min_score, out=out, language=language, as_json=as_json
    )
