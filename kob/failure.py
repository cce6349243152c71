"""Ends a command with an error message."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """Print one line to standard error and exit with status 1, without a traceback."""
    typer.echo(message, err=True)
    raise typer.Exit(1)
