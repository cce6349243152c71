"""Deletes the uploads that were never saved in a bot, and any other content to which nothing refers."""

from contextlib import suppress
from functools import partial

from sqlalchemy import select

from backend.features.accounts.locking import lock_account
from backend.features.bots.contents import delete_unused, is_expired_upload, is_unused
from backend.features.bots.tables import file_contents
from backend.infra.background import Background
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError

_SWEEP_SECONDS = 3600  # It looks at every content.


def schedule(background: Background, database: Database) -> None:
    background.repeat(_SWEEP_SECONDS, partial(sweep_contents, database), leader_only=True)


async def sweep_contents(database: Database) -> None:
    due = is_expired_upload() | (file_contents.c.uploaded_at.is_(None) & is_unused())
    async with database.read() as connection:
        owners = (await connection.scalars(select(file_contents.c.user_id).where(due).distinct())).all()
    for owner in owners:
        with suppress(RefusedError):  # The account has just been deleted.
            async with database.write() as connection:
                await lock_account(connection, owner)
                await delete_unused(connection, owner)
