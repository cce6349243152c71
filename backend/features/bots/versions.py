"""Adds and reads the versions of bots, within a caller's transaction."""

from typing import Any

from sqlalchemy import Select, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.contents import delete_unused
from backend.features.bots.file_lists import read_code, store_program
from backend.features.bots.quota import code_bytes, require_within_quota, version_size
from backend.features.bots.schemas import Version
from backend.features.bots.tables import bot_version_files, bot_versions, bots
from backend.infra.timestamps import now
from botrunner.models import Build, Program

KEPT_VERSIONS = 200


def versions_of(owner: int, bot_id: int) -> Select[Any]:
    return select(bot_versions).join(bots).where(bots.c.user_id == owner, bots.c.id == bot_id)


def files_of(bot_id: int, number: int) -> Select[Any]:
    """Select a version's `path` and `content_id` rows, the entry point's included."""
    rows = bot_version_files.c
    return select(rows.path, rows.content_id).where(rows.bot_id == bot_id, rows.number == number)


async def read_version(connection: AsyncConnection, owner: int, bot_id: int, number: int) -> Version | None:
    row = (await connection.execute(versions_of(owner, bot_id).where(bot_versions.c.number == number))).first()
    if row and (code := await read_code(connection, row.language, files_of(bot_id, number))):
        return Version.model_validate(row._asdict() | dict(code))
    return None


async def add_version(
    connection: AsyncConnection, owner: int, bot_id: int, program: Program, build: Build, message: str
) -> None:
    """Store the next version, and delete those that expire. The caller has locked the account."""
    used_before = await code_bytes(connection, owner)
    following = bots.c.version + 1
    advance = update(bots).where(bots.c.id == bot_id)
    advance = advance.values(version=following, playing_version=following if build.ok else bots.c.playing_version)
    number, playing = (await connection.execute(advance.returning(bots.c.version, bots.c.playing_version))).one()
    key = {"bot_id": bot_id, "number": number}
    row = {
        "language": program.language,
        "message": message,
        "size": version_size(program, build.diagnostics),
        "compiles": build.ok,
        "diagnostics": [diagnostic.model_dump() for diagnostic in build.diagnostics],
        "created_at": now(),
    }
    await connection.execute(insert(bot_versions), key | row)
    files = await store_program(connection, owner, program)
    await connection.execute(insert(bot_version_files), [key | file for file in files])
    expired = bot_versions.c.number <= number - KEPT_VERSIONS, bot_versions.c.number != playing
    if (await connection.execute(delete(bot_versions).where(bot_versions.c.bot_id == bot_id, *expired))).rowcount:
        await delete_unused(connection, owner)
    require_within_quota(used_before, await code_bytes(connection, owner))
