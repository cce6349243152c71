"""The limits on how many bots and how much code a user stores. At a limit more is refused, and nothing is deleted."""

import orjson
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.tables import bot_versions, bots
from backend.infra.errors import Reason, RefusedError
from botrunner.models import Diagnostic

MAX_BOTS = 50
MAX_CODE_BYTES = 100 * 2**20


def version_size(source: str, diagnostics: list[Diagnostic]) -> int:
    """Return the bytes that a version counts for in the quota."""
    errors = orjson.dumps([each.model_dump() for each in diagnostics]) if diagnostics else b""
    return len(source.encode()) + len(errors)


async def require_room_for_bot(connection: AsyncConnection, owner: int) -> None:
    if (await connection.execute(select(func.count()).where(bots.c.user_id == owner))).scalar_one() >= MAX_BOTS:
        raise RefusedError(Reason.TOO_MANY_BOTS, limit=MAX_BOTS)


async def require_room_for_code(connection: AsyncConnection, owner: int, added_bytes: int) -> None:
    """Refuse growth past the quota. The answer holds for as long as the account is locked."""
    used = select(func.sum(bot_versions.c.size)).join(bots).where(bots.c.user_id == owner)
    if added_bytes > 0 and (await connection.scalar(used) or 0) + added_bytes > MAX_CODE_BYTES:
        raise RefusedError(Reason.CODE_QUOTA, limit=MAX_CODE_BYTES // 2**20)
