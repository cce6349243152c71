"""Declares `kob new`."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def new(
    folder: Annotated[Path, typer.Argument(help="Made if need be. Files that are there stay as they are.")],
    language: Annotated[str, typer.Option(help="python, javascript, java or cpp.")] = "python",
    game: Annotated[str, typer.Option(help="snake or gomoku.")] = "snake",
) -> None:
    """Write a starter project: a bot that builds, runs and debugs with the ordinary tools."""
    from kob.starter.project import create_project

    create_project(folder, language, game)
