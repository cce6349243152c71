"""Deletes the uploads that were never saved in a bot."""

from contextlib import suppress
from functools import partial

from sqlalchemy import select

from backend.features.accounts.locking import lock_account
from backend.features.bots.contents import delete_unused, is_expired_upload
from backend.features.bots.tables import file_contents
from backend.infra.background import SWEEP_SECONDS, Background
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError


def schedule(background: Background, database: Database) -> None:
    background.repeat(SWEEP_SECONDS, partial(delete_expired_uploads, database), leader_only=True)


async def delete_expired_uploads(database: Database) -> None:
    async with database.read() as connection:
        owners = (await connection.scalars(select(file_contents.c.user_id).where(is_expired_upload()).distinct())).all()
    for owner in owners:
        with suppress(RefusedError):  # The account has just been deleted.
            async with database.write() as connection:
                await lock_account(connection, owner)
                await delete_unused(connection, owner)
