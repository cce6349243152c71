"""The `kob backup` and `kob restore` commands."""

from collections import Counter
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any

import typer

from kob.failure import fail
from kob.options import DEFAULT_DATA_DIR, DataDir


def backup(
    file: Annotated[Path, typer.Argument(help="Such as site.kob.gz. It holds secrets, so keep it private.")],
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Write everything that the site stores into one file. The server may keep running."""
    from kob.backup_site import back_up

    typer.echo(f"Saved {_run(back_up(file.expanduser(), data_dir.expanduser()))} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="From kob backup, of either database.")],
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Fill a new data folder, or the empty database at KOB_DATABASE_URL, from a backup."""
    from kob.backup_site import restore_from

    typer.echo(f"Restored {_run(restore_from(file.expanduser(), data_dir.expanduser()))}.")


def _run(work: Coroutine[Any, Any, Counter[str]]) -> str:
    """Run a backup or a restore, and return a phrase that counts its users, bots and matches."""
    import asyncio

    from kob.backup_file import BackupError
    from kob.storage import exit_on_database_error

    try:
        with exit_on_database_error():
            rows = asyncio.run(work)
    except BackupError as error:
        fail(str(error))
    users, bots, matches = (
        f"{rows[many]:,} {one if rows[many] == 1 else many}"
        for one, many in (("user", "users"), ("bot", "bots"), ("match", "matches"))
    )
    return f"{users}, {bots} and {matches}"
