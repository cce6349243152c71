"""Declares `kob analyse`."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def analyse(
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help="A record, a file of them, or a folder of such files; - reads stdin.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Name the move that lost a snake or Gomoku match, and what to play instead."""
    from kob.analyse.command import run_analyse

    run_analyse(path, as_json)
