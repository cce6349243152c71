"""The commands. Each imports its own work when it runs, so that none pays for another's start-up."""

from pathlib import Path
from typing import Annotated

import typer

from kob.admin import admin
from kob.options import DEFAULT_DATA_DIR, DataDir, Seed

app = typer.Typer(help="King of Bots.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

app.add_typer(admin, name="admin")


@app.command()
def serve(
    host: Annotated[str, typer.Option(envvar="KOB_HOST", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="KOB_PORT", min=1, max=65535)] = 3000,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Start the site. Ctrl-C stops it."""
    from kob.launcher import launch

    launch(host, port, data_dir.expanduser().resolve())


@app.command()
def verify(file: Annotated[typer.FileBinaryRead, typer.Argument(help="JSON or JSON Lines; - reads stdin.")]) -> None:
    """Replay each record of a file, ours or classic, and check its stored result."""
    from kob.records import verify_file

    verify_file(file.read())


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help="Such as snake.")],
    seed: Seed = 0,
    out: Annotated[Path | None, typer.Option(help="By default the record is printed.")] = None,
) -> None:
    """Have house bots play one match, and write its record."""
    from kob.records import write_simulation

    write_simulation(game, seed, out)
