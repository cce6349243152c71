"""Declares the `kob` commands. Each imports its code only when it runs, which keeps the others quick to start."""

import gc
import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from kob.admin import admin
from kob.analyse.commands import commands as analyse_commands
from kob.backup import backup, restore
from kob.debug.commands import commands as debug_commands
from kob.options import DEFAULT_DATA_DIR, DataDir, Seed
from kob.similarity.commands import commands as similarity_commands
from kob.site.commands import commands as site_commands
from kob.starter.commands import commands as starter_commands
from kob.tournament.commands import commands as tournament_commands

app = typer.Typer(help="King of Bots.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

app.add_typer(admin, name="admin")
for commands in (
    starter_commands,
    debug_commands,
    analyse_commands,
    site_commands,
    tournament_commands,
    similarity_commands,
):
    app.add_typer(commands)
app.command()(backup)
app.command()(restore)


@app.command()
def serve(
    host: Annotated[str, typer.Option(envvar="KOB_HOST", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="KOB_PORT", min=1, max=65535)] = 3000,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    public_url: Annotated[
        str | None, typer.Option(envvar="KOB_PUBLIC_URL", help="Where others reach the site, for copied links.")
    ] = None,
) -> None:
    """Start the site. Ctrl-C stops it."""
    from kob.launcher import launch

    if public_url:
        os.environ["KOB_PUBLIC_URL"] = public_url
    launch(host, port, data_dir.expanduser().resolve())


@app.command()
def service(name: Literal["backend", "matching", "botrunner", "sensitiveword"]) -> None:
    """Start one service alone, set up by KOB_* variables. It names those that are missing."""
    from kob.service import exec_service

    exec_service(name)


@app.command()
def verify(file: Annotated[typer.FileBinaryRead, typer.Argument(help="JSON or JSON Lines; - reads stdin.")]) -> None:
    """Replay each record of a file, ours or classic, and check its stored result."""
    from kob.records import verify_file

    verify_file(file.read())


@app.command()
def duel(
    a: Annotated[
        str,
        typer.Argument(help="A source file, a folder, a .zip, cmd:COMMAND, gomocup:COMMAND, or such as house:medium."),
    ],
    b: Annotated[
        list[str],
        typer.Argument(help="Its opponents, likewise. A word NAME=VALUE is a parameter of the bot before it."),
    ],
    game: Annotated[str, typer.Option(help="What they play.")] = "snake",
    games: Annotated[
        int | None, typer.Option(min=1, help="For each opponent: 100, or with --sprt at most 10000.")
    ] = None,
    seed: Seed = 0,
    move_ms: Annotated[
        int | None, typer.Option(min=1, max=3_600_000, help="The CPU time for a move; by default the site's.")
    ] = None,
    sprt: Annotated[bool, typer.Option("--sprt", help="Stop once it is known whether A is stronger.")] = False,
    save_losses: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game that A loses.")] = None,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Run the files with all of your rights.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Play a bot against one or more others, on all cores, and tell which is stronger."""
    gc.disable()  # The imports leave no garbage, and what they make lasts to the end.
    from kob.duel.command import run_duel

    gc.freeze()
    gc.enable()
    run_duel(
        (a, *b),
        game_name=game,
        games=games or (10_000 if sprt else 100),
        seed=seed,
        move_ms=move_ms,
        sprt=sprt,
        save_losses=save_losses,
        sandbox=not no_sandbox,
        as_json=as_json,
    )


@app.command()
def view(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A record, or a file of them.")],
    browser: Annotated[bool, typer.Option(help="Open the browser, or only print the address.")] = True,
) -> None:
    """Watch a record in the browser, with no server or account."""
    from kob.view import view_file

    view_file(Path(file.name).name, file.read(), browser)


@app.command()
def redact(
    file: Annotated[Path, typer.Argument(help="UTF-8 text; - reads stdin.")] = Path("-"),
    purpose: Annotated[
        Literal["publish", "chat", "title"], typer.Option(help="chat and title keep names, ages and links to a room.")
    ] = "publish",
) -> None:
    """Print a text with what is private or abusive masked. Nothing leaves this machine."""
    from kob.redact import redact_file

    redact_file(file, purpose)


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help="Such as snake.")],
    seed: Seed = 0,
    out: Annotated[Path | None, typer.Option(help="By default the record is printed.")] = None,
) -> None:
    """Have house bots play one match, and write its record."""
    from kob.records import write_simulation

    write_simulation(game, seed, out)
