"""Shows what a user stores, and deletes what they ask to have deleted."""

from functools import partial

from sqlalchemy import delete, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.bots.contents import delete_unused
from backend.features.bots.service import lock_bot
from backend.features.bots.tables import bot_versions, bots
from backend.features.league.tables import duels, entries
from backend.features.lobby.tables import tickets
from backend.features.matches.quota import practice_matches
from backend.features.matches.tables import bot_logs, listed_counts, matches, seats
from backend.features.ranking.tables import ratings
from backend.features.storage.schemas import Usage
from backend.features.storage.usage import own_logs, usage_of
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError

PRACTICE_SPARED = 100
_BATCH = 500
"""The number of matches deleted in one transaction, so that live matches never wait long for the database."""


class StorageService:
    """Reports a user's use of storage, and deletes their old versions, uploads, logs and practice matches."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def usage(self, user_id: int) -> Usage:
        async with self._database.read() as connection:
            return await usage_of(connection, user_id)

    async def delete_version(self, owner: int, bot_id: int, number: int) -> None:
        removal = delete(bot_versions).where(bot_versions.c.bot_id == bot_id, bot_versions.c.number == number)
        async with self._database.write() as connection:
            await lock_bot(connection, owner, bot_id)
            if number in await _versions_in_use(connection, bot_id):
                raise RefusedError(Reason.VERSION_IN_USE)
            if not (await connection.execute(removal)).rowcount:
                raise RefusedError(Reason.NO_SUCH_VERSION)
            await delete_unused(connection, owner)

    async def delete_old_versions(self, owner: int, bot_id: int) -> None:
        async with self._database.write() as connection:
            await lock_bot(connection, owner, bot_id)
            unused = bot_versions.c.number.not_in(await _versions_in_use(connection, bot_id))
            await connection.execute(delete(bot_versions).where(bot_versions.c.bot_id == bot_id, unused))
            await delete_unused(connection, owner)

    async def delete_unsaved_uploads(self, owner: int) -> None:
        async with self._database.write() as connection:
            await lock_account(connection, owner)
            await delete_unused(connection, owner, uploads_too=True)

    async def delete_logs(self, user_id: int) -> None:
        removal = delete(bot_logs).where(own_logs(user_id))
        await self._database.write_deletion(lambda connection: connection.execute(removal))

    async def delete_old_practice(self, user_id: int) -> None:
        while await self._database.write_deletion(partial(_delete_practice_batch, user_id=user_id)):
            pass


async def _delete_practice_batch(connection: AsyncConnection, user_id: int) -> bool:
    """Delete one batch of a user's old practice matches. Return whether there were any."""
    best_runs = select(ratings.c.match_id).where(ratings.c.user_id == user_id, ratings.c.match_id.is_not(None))
    found = practice_matches(user_id).where(seats.c.match_id.not_in(best_runs)).order_by(seats.c.match_id.desc())
    ids = (await connection.scalars(found.offset(PRACTICE_SPARED).limit(_BATCH))).all()
    games = set(await connection.scalars(delete(matches).where(matches.c.id.in_(ids)).returning(matches.c.game)))
    # The next reader counts these games' matches again.
    await connection.execute(delete(listed_counts).where(listed_counts.c.game.in_(games)))
    return bool(ids)


async def _versions_in_use(connection: AsyncConnection, bot_id: int) -> set[int]:
    """Return the numbers of a bot's versions that must be kept.

    They are the latest, the one that plays, and those that the league, a duel, a match or the queue may still load.
    """
    duelling = duels.c.status == "running"
    used = union(
        select(bots.c.version).where(bots.c.id == bot_id),
        select(bots.c.playing_version).where(bots.c.id == bot_id),
        select(entries.c.version).where(entries.c.bot_id == bot_id),
        select(duels.c.version).where(duels.c.bot_id == bot_id, duelling),
        select(duels.c.entry_version).join(entries).where(entries.c.bot_id == bot_id, duelling),
        select(seats.c.bot_version).join(matches).where(seats.c.bot_id == bot_id, matches.c.status == "running"),
        select(tickets.c.player["bot"]["version"].as_integer()).where(tickets.c.bot_id == bot_id),
    )
    return {number for number in await connection.scalars(used) if number}
