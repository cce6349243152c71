"""Declares the commands that use a site."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()

_MOMENTS = ["%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%dT%H:%M:%S%z"]


def _lower(name: str | None) -> str | None:
    return name and name.strip().lower()


_Game = Annotated[str | None, typer.Option(callback=_lower, help="By default the project's game, or else snake.")]


@commands.command()
def login(
    url: Annotated[str, typer.Argument(help="The site's address, such as http://127.0.0.1:3000.")],
    token: Annotated[str | None, typer.Option(help="From the site's Settings. By default it is asked for.")] = None,
) -> None:
    """Log in to a site with a personal token."""
    from kob.site.login import log_in

    log_in(url, token)


@commands.command()
def logout() -> None:
    """Forget the site and the token."""
    from kob.site.login import log_out

    log_out()


@commands.command()
def bots(as_json: Annotated[bool, typer.Option("--json", help="Print them as the API gives them.")] = False) -> None:
    """List your bots on the site."""
    from kob.site.bots import list_bots
    from kob.site.client import open_site

    with open_site() as site:
        list_bots(site, as_json)


@commands.command()
def push(
    path: Annotated[Path, typer.Argument(help="A source file, a folder or a zip.")] = Path(),
    message: Annotated[str, typer.Option("--message", "-m", help="What has changed.")] = "",
    game: _Game = None,
    title: Annotated[str | None, typer.Option(help="By default a new bot is named after PATH.")] = None,
    league: Annotated[bool, typer.Option("--league", help="Enter the bot in the league.")] = False,
    bot: Annotated[int | None, typer.Option(min=1, metavar="ID", help="Push to this bot from now on.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Make a new bot, though PATH was pushed before.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Push over a version saved from elsewhere.")] = False,
) -> None:
    """Save a bot on the site. Pushing the same path again makes a version of the same bot."""
    from kob.site.client import open_site
    from kob.site.push import push

    if new and bot:
        raise typer.BadParameter("give --new or --bot, not both")
    with open_site() as site:
        push(site, path, message=message, game=game, title=title, bot_id=bot, new=new, force=force, league=league)


@commands.command()
def pull(
    bot: Annotated[int, typer.Argument(min=1, metavar="ID", help="As `kob bots` lists it.")],
    folder: Annotated[Path, typer.Argument(help="It is made if need be.")],
    force: Annotated[bool, typer.Option("--force", help="Discard your changes to the bot's files.")] = False,
) -> None:
    """Fetch a bot's latest version into a folder. Pushing the folder then goes to that bot."""
    from kob.site.client import open_site
    from kob.site.pull import pull

    with open_site() as site:
        pull(site, bot, folder, force)


@commands.command()
def games(
    folder: Annotated[Path | None, typer.Argument(help="By default games, or .kob/games beside a bot.")] = None,
    losses: Annotated[bool, typer.Option("--losses", help="Only those that you lost.")] = False,
    bot: Annotated[int | None, typer.Option(min=1, metavar="ID", help="Only this bot's.")] = None,
    game: Annotated[str | None, typer.Option(callback=_lower, help="Only this game's.")] = None,
    since: Annotated[
        datetime | None, typer.Option(formats=_MOMENTS, metavar="DATE", help="Such as 2026-09-01 or 2026-09-01T14:30.")
    ] = None,
) -> None:
    """Download your games with your bots' logs, the league's and duels' too. It skips those already in the folder."""
    from kob.site.client import open_site
    from kob.site.games import download_games

    with open_site() as site:
        download_games(site, folder, losses, bot, game, since)


@commands.command()
def play(
    bot: Annotated[
        list[str], typer.Argument(help="As for `kob duel`, such as a folder or cmd:COMMAND, and any NAME=VALUE.")
    ],
    game: _Game = None,
    room: Annotated[str | None, typer.Option(help="A room's code or link. By default it joins the queue.")] = None,
    matches: Annotated[int, typer.Option("--matches", "-n", min=1, help="How many to play.")] = 1,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Run it with your rights and libraries.")] = False,
) -> None:
    """Play on the site with a bot that runs on this machine."""
    from kob.site.client import open_site
    from kob.site.play import play

    with open_site() as site:
        play(site, bot, game, room, matches, sandbox=not no_sandbox)
