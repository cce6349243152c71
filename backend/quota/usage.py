"""The limits on what a user stores, and how much of each they use.

Code and listed matches are never deleted to make room: at the limit, more is refused. Logs and unlisted matches
expire instead, in `backend.play.trimming`.
"""

import orjson
from pydantic import BaseModel, Field
from sqlalchemy import LargeBinary, Select, Text, cast, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.bots.tables import bot_versions, bots
from backend.records.tables import bot_logs, matches, seats
from backend.refusals import Reason, RefusedError
from botrunner.models import Diagnostic

MAX_BOTS = 50
MAX_CODE_BYTES = 100 * 2**20
MAX_PRACTICE_MATCHES = 20_000


class Quota(BaseModel):
    used: int
    limit: int


class BotUsage(BaseModel):
    id: int
    title: str
    versions: int
    bytes: int


class Usage(BaseModel):
    bots: Quota
    code_bytes: Quota = Field(description="Every kept version of every bot, with its compile errors.")
    code_by_bot: list[BotUsage] = Field(description="Largest first.")
    practice_matches: Quota = Field(description="Listed, unrated matches with no other user in them.")
    logs: int = Field(description="Bot logs. The oldest expire, so they never cause a refusal.")
    log_bytes: int


def version_size(source: str, diagnostics: list[Diagnostic]) -> int:
    """The bytes that a version counts for."""
    errors = orjson.dumps([each.model_dump() for each in diagnostics]) if diagnostics else b""
    return len(source.encode()) + len(errors)


async def require_room_for_bot(connection: AsyncConnection, owner: int) -> None:
    if (await connection.execute(select(func.count()).where(bots.c.user_id == owner))).scalar_one() >= MAX_BOTS:
        raise RefusedError(Reason.TOO_MANY_BOTS, limit=MAX_BOTS)


async def require_room_for_code(connection: AsyncConnection, owner: int, added_bytes: int) -> None:
    """Refuses growth past the quota. The answer holds for as long as the account is locked."""
    used = select(func.sum(bot_versions.c.size)).join(bots).where(bots.c.user_id == owner)
    if added_bytes > 0 and (await connection.scalar(used) or 0) + added_bytes > MAX_CODE_BYTES:
        raise RefusedError(Reason.CODE_QUOTA, limit=MAX_CODE_BYTES // 2**20)


async def require_room_for_practice(connection: AsyncConnection, user_id: int) -> None:
    # The first count reads only an index, and settles it for nearly everyone.
    for found in (_listed_matches(user_id), practice_matches(user_id)):
        if await _count(connection, found) < MAX_PRACTICE_MATCHES:
            return
    raise RefusedError(Reason.PRACTICE_QUOTA, limit=MAX_PRACTICE_MATCHES)


def practice_matches(user_id: int) -> Select[int]:
    """The ids of the listed matches that are this user's alone."""
    other = seats.alias()
    shared = exists().where(other.c.match_id == seats.c.match_id, other.c.user_id != user_id)
    return _listed_matches(user_id).join(matches).where(matches.c.origin != "queue", ~shared).distinct()


async def usage_of(connection: AsyncConnection, user_id: int) -> Usage:
    size = func.sum(bot_versions.c.size).label("bytes")
    by_bot = select(bots.c.id, bots.c.title, func.count().label("versions"), size).join(bot_versions)
    by_bot = by_bot.where(bots.c.user_id == user_id).group_by(bots.c.id).order_by(size.desc(), bots.c.id)
    code = [BotUsage.model_validate(row, from_attributes=True) for row in await connection.execute(by_bot)]
    text = cast(bot_logs.c.moves, Text)
    # SQLite has octet_length only from 3.43.
    length = (
        func.octet_length(text) if connection.dialect.name == "postgresql" else func.length(cast(text, LargeBinary))
    )
    logged = select(func.count(), func.sum(length))
    logs, log_bytes = (await connection.execute(logged.where(bot_logs.c.user_id == user_id))).one()
    return Usage(
        bots=Quota(used=len(code), limit=MAX_BOTS),
        code_bytes=Quota(used=sum(bot.bytes for bot in code), limit=MAX_CODE_BYTES),
        code_by_bot=code,
        practice_matches=Quota(used=await _count(connection, practice_matches(user_id)), limit=MAX_PRACTICE_MATCHES),
        logs=logs,
        log_bytes=log_bytes or 0,
    )


def _listed_matches(user_id: int) -> Select[int]:
    return select(seats.c.match_id).where(seats.c.user_id == user_id, seats.c.listed_at.is_not(None))


async def _count(connection: AsyncConnection, found: Select[int]) -> int:
    return (await connection.execute(select(func.count()).select_from(found.subquery()))).scalar_one()
