"""Stores the contents of files, once for each user and hash.

A content stays for as long as a row of any table refers to it (see `content_column`), and for a few days after its
upload. Whatever adds or deletes such rows locks the owner's account first, so that no deletion races a save.
"""

import asyncio
from collections.abc import AsyncGenerator, Collection
from datetime import timedelta
from typing import IO, Any, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.tables import file_chunks, file_contents
from backend.infra.clients.runner_files import FileGoneError
from backend.infra.db.database import Database
from backend.infra.db.schema import metadata
from backend.infra.timestamps import now

CHUNK_BYTES = 256 * 1024
"""Stored contents are cut at this size, so changing it takes a migration."""
UPLOAD_LIFETIME = timedelta(days=7)


class NewContent(NamedTuple):
    sha256: str
    size: int
    data: IO[bytes]


async def content_ids(connection: AsyncConnection, owner: int, hashes: Collection[str]) -> dict[str, int]:
    """Return, by hash, the ids of those contents that the owner has."""
    found = select(file_contents.c.sha256, file_contents.c.id).where(_owned(owner, hashes))
    return {row.sha256: row.id for row in await connection.execute(found)}


async def add_content(connection: AsyncConnection, owner: int, content: NewContent) -> int:
    """Store a content that the owner does not have yet, and return its id."""
    row = {"user_id": owner, "sha256": content.sha256, "size": content.size}
    content_id: int = (await connection.execute(insert(file_contents).returning(file_contents.c.id), row)).scalar_one()
    for number, _ in enumerate(range(0, content.size, CHUNK_BYTES)):
        data = await asyncio.to_thread(content.data.read, CHUNK_BYTES)
        await connection.execute(insert(file_chunks), {"content_id": content_id, "number": number, "data": data})
    return content_id


async def mark_uploaded(connection: AsyncConnection, owner: int, hashes: Collection[str]) -> None:
    """Keep these contents for `UPLOAD_LIFETIME`, even if nothing refers to them."""
    await connection.execute(update(file_contents).where(_owned(owner, hashes)).values(uploaded_at=now()))


async def mark_saved(connection: AsyncConnection, owner: int, hashes: Collection[str]) -> None:
    """Keep these contents only for as long as something refers to them."""
    uploads = update(file_contents).where(_owned(owner, hashes), file_contents.c.uploaded_at.is_not(None))
    await connection.execute(uploads.values(uploaded_at=None))


def is_unused() -> ColumnElement[bool]:
    """Return the condition for a content to which no row of any table refers."""
    keys = (key for table in metadata.tables.values() if table is not file_chunks for key in table.foreign_keys)
    references = (key.parent for key in keys if key.target_fullname == "file_contents.id")
    return and_(*(~exists().where(column == file_contents.c.id) for column in references))


async def delete_unused(connection: AsyncConnection, owner: int, *, uploads_too: bool = False) -> None:
    """Delete the owner's contents to which nothing refers. Recent uploads are spared, unless `uploads_too`."""
    release = update(file_contents).where(file_contents.c.user_id == owner).values(uploaded_at=None)
    await connection.execute(
        release.where(file_contents.c.uploaded_at.is_not(None) if uploads_too else is_expired_upload())
    )
    released = file_contents.c.user_id == owner, file_contents.c.uploaded_at.is_(None)
    await connection.execute(delete(file_contents).where(*released, is_unused()))


def is_expired_upload() -> ColumnElement[bool]:
    return file_contents.c.uploaded_at < now() - UPLOAD_LIFETIME


async def read_content(database: Database, sha256: str) -> AsyncGenerator[bytes, None]:
    """Yield a content in chunks, and hold no connection between them. Raises FileGoneError.

    It reads any user's copy, so the hash must come from a stored list of files, or be checked against its owner.
    """

    async def read(query: Select[Any]) -> Any:
        async with database.read() as connection:
            return await connection.scalar(query)

    async def required(query: Select[Any]) -> Any:
        # Shielded, since a client that hangs up in mid-query would cost the pool its connection.
        if (value := await asyncio.shield(read(query))) is None:
            raise FileGoneError(sha256)
        return value

    size = select(file_contents.c.size).where(file_contents.c.sha256 == sha256).limit(1)
    chunks = size.with_only_columns(file_chunks.c.data).join_from(file_contents, file_chunks)
    for number, _ in enumerate(range(0, await required(size), CHUNK_BYTES)):
        yield await required(chunks.where(file_chunks.c.number == number))


def _owned(owner: int, hashes: Collection[str]) -> ColumnElement[bool]:
    return (file_contents.c.user_id == owner) & file_contents.c.sha256.in_(list(hashes))
