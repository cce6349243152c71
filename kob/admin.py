"""The `kob admin` commands. They need no login: whoever can open the database is the operator."""

import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from kob.failure import fail
from kob.options import DEFAULT_DATA_DIR, DataDir

if TYPE_CHECKING:
    from backend.infra.db.database import Database

_Result = TypeVar("_Result")
Name = Annotated[str, typer.Argument(help="The user's name.")]

admin = typer.Typer(help="Roles, notices, passwords and bans. The server may keep running.", no_args_is_help=True)


@admin.command()
def notice(title: str, text: Annotated[str, typer.Argument()] = "", data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Put a notice on the board."""
    from backend.features.admin.service import post_notice

    typer.echo(f"Posted notice {_run(data_dir, lambda database: post_notice(database, title, text))}.")


@admin.command()
def notices(data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """List the notices, with their numbers."""
    from backend.features.notices.service import NoticeService

    latest = _run(data_dir, lambda database: NoticeService(database).latest())
    if not latest:
        typer.echo("There are no notices.", err=True)
    for each in latest:
        typer.echo(f"{each.id}\t{each.created_at.astimezone():%Y-%m-%d}\t{each.title}")


@admin.command()
def remove_notice(
    number: Annotated[int, typer.Argument(min=1, max=2**31 - 1)], data_dir: DataDir = DEFAULT_DATA_DIR
) -> None:
    """Take a notice off the board."""
    from backend.features.admin import service as actions

    _run(data_dir, lambda database: actions.remove_notice(database, number))
    typer.echo(f"Removed notice {number}.")


@admin.command()
def broadcast(text: str, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Show a line to everyone who is connected now."""
    from backend.features.admin import service as actions

    sent = _run(data_dir, lambda database: actions.broadcast(database, text))
    if not sent.backends:
        why = "the server does not answer" if sent.silent_backends else "no server is running"
        fail(f"Nothing was sent: {why}. `kob admin notice` leaves a message that stays.")
    reached = f"Sent to {sent.connections} open connection{'' if sent.connections == 1 else 's'}."
    if sent.silent_backends:
        fail(f"{reached} {sent.silent_backends} of {sent.backends + sent.silent_backends} backends did not answer.")
    typer.echo(reached if sent.connections else "Nobody is connected, so nobody saw it.")


@admin.command()
def reset_password(name: Name, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Give a user a new random password, and end their logins."""
    from backend.features.admin import users as actions

    password, banned = _run(data_dir, lambda database: actions.reset_password(database, name))
    if banned:
        typer.echo("This user is banned, and cannot log in until you run `kob admin unban`.", err=True)
    typer.echo(f"The new password is {password}")


@admin.command()
def ban(name: Name, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """End a user's logins, refuse new ones, and take them off the ladder. Nothing of theirs is deleted."""
    from backend.features.admin.users import set_banned

    changed = _run(data_dir, lambda database: _warning_if_last_admin(database, set_banned(database, name, True)))
    typer.echo("Banned." if changed else "That user is already banned. Nothing changed.")


@admin.command()
def unban(name: Name, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Lift a ban."""
    from backend.features.admin.users import set_banned

    changed = _run(data_dir, lambda database: set_banned(database, name, False))
    typer.echo("The ban is lifted." if changed else "That user is not banned. Nothing changed.")


@admin.command()
def role(name: Name, role: Literal["admin", "teacher", "user"], data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Make a user an admin, a teacher or an ordinary user."""
    from backend.features.admin.users import set_role

    _run(data_dir, lambda database: _warning_if_last_admin(database, set_role(database, name, role)))
    typer.echo(f"The role is now {role}.")


@admin.command()
def first_admin(data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Print a one-time link that makes an admin, on a site that has none."""
    from backend.features.admin.service import first_admin_token

    if not (token := _run(data_dir, first_admin_token)):
        fail("This site has an admin already. `kob admin role NAME admin` makes another.")
    site = os.environ.get("KOB_PUBLIC_URL", "").strip().rstrip("/")
    typer.echo(f"Open {site}/sign-in#{token}" + ("" if site else " at the site's address."))


@admin.command()
def sign_up(policy: Literal["open", "invitation", "closed"], data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Say who may sign up: anyone, those with an invitation, or nobody."""
    from backend.features.admin.service import set_sign_up

    _run(data_dir, lambda database: set_sign_up(database, policy))
    typer.echo(f"Sign-up is now {'by invitation' if policy == 'invitation' else policy}.")


async def _warning_if_last_admin(database: "Database", action: Awaitable[_Result]) -> _Result:
    """Run an action, and say so if it removed the last admin."""
    from backend.features.accounts.roles import has_admin

    async with database.read() as connection:
        had_admin = await has_admin(connection)
        result = await action
        if had_admin and not await has_admin(connection):
            typer.echo("That was the last admin. `kob admin role NAME admin` makes another.", err=True)
    return result


def _run(data_dir: Path, action: Callable[["Database"], Awaitable[_Result]]) -> _Result:
    """Run an action on the site's database. A refusal or a database error ends the command with one line."""
    import asyncio

    from backend.infra.errors import RefusedError
    from kob.storage import existing_database, exit_on_database_error

    folder = data_dir.expanduser()

    async def run() -> _Result:
        database = await existing_database(folder)
        async with database.opened():
            return await action(database)

    try:
        with exit_on_database_error():
            return asyncio.run(run())
    except RefusedError as refusal:
        fail(refusal.problem.message)
