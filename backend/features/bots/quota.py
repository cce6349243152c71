"""The limits on how many bots and how much code a user stores. At a limit more is refused, and nothing is deleted."""

import orjson
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.tables import bot_versions, bots, file_contents
from backend.infra.errors import Reason, RefusedError
from botrunner.models import Diagnostic, Program

MAX_BOTS = 50
MAX_CODE_BYTES = 100 * 2**20
MAX_UNSAVED_UPLOADS = 5000


def version_size(program: Program, diagnostics: list[Diagnostic]) -> int:
    """Return the bytes that a version counts for besides its contents: its compile errors and its list of paths."""
    errors = orjson.dumps([each.model_dump() for each in diagnostics]) if diagnostics else b""
    return len(errors) + len("".join(program.files).encode())


async def require_room_for_bot(connection: AsyncConnection, owner: int) -> None:
    if (await connection.execute(select(func.count()).where(bots.c.user_id == owner))).scalar_one() >= MAX_BOTS:
        raise RefusedError(Reason.TOO_MANY_BOTS, limit=MAX_BOTS)


async def require_room_for_uploads(connection: AsyncConnection, owner: int, added: int) -> None:
    """Limit the number of unsaved uploads, since tiny ones would never fill the quota."""
    unsaved = select(func.count()).where(file_contents.c.user_id == owner, file_contents.c.uploaded_at.is_not(None))
    if (await connection.execute(unsaved)).scalar_one() + added > MAX_UNSAVED_UPLOADS:
        raise RefusedError(Reason.TOO_MANY_UPLOADS, limit=MAX_UNSAVED_UPLOADS)


async def code_bytes(connection: AsyncConnection, owner: int) -> int:
    """Return how much of the quota is used. The answer holds for as long as the account is locked."""
    contents = select(func.sum(file_contents.c.size)).where(file_contents.c.user_id == owner)
    versions = select(func.sum(bot_versions.c.size)).join(bots).where(bots.c.user_id == owner)
    sums = (await connection.execute(select(contents.scalar_subquery(), versions.scalar_subquery()))).one()
    return sum(each or 0 for each in sums)


def require_within_quota(used_before: int, used_after: int) -> None:
    """Refuse growth past the quota."""
    if used_after > max(used_before, MAX_CODE_BYTES):
        raise RefusedError(Reason.CODE_QUOTA, limit=MAX_CODE_BYTES // 2**20)
