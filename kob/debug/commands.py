"""Declares `kob debug`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kob.failure import fail

commands = typer.Typer()


@commands.command()
def debug(
    bot: Annotated[Path, typer.Argument(help="A source file, a folder or a zip. It runs with all of your rights.")],
    record: Annotated[Path, typer.Argument(help="A file with the record of one game.")],
    step: Annotated[int | None, typer.Option(min=1, help="From 1. By default the bot's last.")] = None,
    seat: Annotated[int | None, typer.Option(min=0, help="The bot's, from 0, if the file does not tell.")] = None,
    attach: Annotated[bool, typer.Option("--attach", help="Wait for an editor (Java and JavaScript).")] = False,
    no_debugger: Annotated[bool, typer.Option("--no-debugger", help="Only run it, and show its prints.")] = False,
    save_states: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only write the states, for a starter project's main.")
    ] = None,
) -> None:
    """Replay a game to a bot, and stop before one of its moves under pdb, gdb, jdb or Node's inspector."""
    if attach + no_debugger + bool(save_states) > 1:
        raise typer.BadParameter("Give only one of --attach, --no-debugger and --save-states.")
    if sys.platform == "win32":
        fail("On Windows, run kob debug in WSL2.")
    from kob.debug.command import debug_bot, write_states
    from kob.debug.turns import read_turns

    turns = read_turns(record, bot, seat, step)
    if save_states:
        write_states(turns, save_states)
    else:
        debug_bot(bot, turns, "editor" if attach else "none" if no_debugger else "terminal")
