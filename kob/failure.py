from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """Ends the command with one line and no traceback."""
    typer.echo(message, err=True)
    raise typer.Exit(1)
