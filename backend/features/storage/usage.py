"""Adds up what a user stores. `bots.quota` and `matches.quota` hold the limits."""

from sqlalchemy import ColumnElement, LargeBinary, Text, cast, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.contents import is_unused
from backend.features.bots.quota import MAX_BOTS, MAX_CODE_BYTES, code_bytes
from backend.features.bots.tables import bot_version_files, bot_versions, bots, file_contents
from backend.features.matches.quota import MAX_PRACTICE_MATCHES, count_practice_matches
from backend.features.matches.tables import bot_logs, matches
from backend.features.matches.visibility import IS_PUBLIC
from backend.features.storage.schemas import BotUsage, Quota, Usage


def own_logs(user_id: int) -> ColumnElement[bool]:
    """Return the condition for the logs that a user may delete. Those of a tournament are its staff's to read too."""
    return (bot_logs.c.user_id == user_id) & exists().where(matches.c.id == bot_logs.c.match_id, IS_PUBLIC)


async def usage_of(connection: AsyncConnection, user_id: int) -> Usage:
    code = await _code_by_bot(connection, user_id)
    unsaved = select(func.sum(file_contents.c.size)).where(file_contents.c.user_id == user_id, is_unused())
    text = cast(bot_logs.c.moves, Text)
    # SQLite has octet_length only from 3.43.
    length = (
        func.octet_length(text) if connection.dialect.name == "postgresql" else func.length(cast(text, LargeBinary))
    )
    logged = select(func.count(), func.sum(length))
    logs, log_bytes = (await connection.execute(logged.where(own_logs(user_id)))).one()
    return Usage(
        bots=Quota(used=len(code), limit=MAX_BOTS),
        code_bytes=Quota(used=await code_bytes(connection, user_id), limit=MAX_CODE_BYTES),
        code_by_bot=code,
        unsaved_bytes=await connection.scalar(unsaved) or 0,
        practice_matches=Quota(used=await count_practice_matches(connection, user_id), limit=MAX_PRACTICE_MATCHES),
        logs=logs,
        log_bytes=log_bytes or 0,
    )


async def _code_by_bot(connection: AsyncConnection, user_id: int) -> list[BotUsage]:
    named = select(bot_version_files.c.content_id).where(bot_version_files.c.bot_id == bots.c.id).correlate(bots)
    contents = select(func.sum(file_contents.c.size)).where(file_contents.c.id.in_(named)).scalar_subquery()
    size = (func.sum(bot_versions.c.size) + contents).label("bytes")
    by_bot = select(bots.c.id, bots.c.title, func.count().label("versions"), size).join_from(bots, bot_versions)
    by_bot = by_bot.where(bots.c.user_id == user_id).group_by(bots.c.id).order_by(size.desc(), bots.c.id)
    return [BotUsage.model_validate(row, from_attributes=True) for row in await connection.execute(by_bot)]
